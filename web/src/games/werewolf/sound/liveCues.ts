import type { Cue, Effect } from "../../../platform/sound/effects";
import type { News, Phase, Team, View } from "../../../protocol";

const GAP_MS = 900;

const OPENINGS: Partial<Record<Phase, Effect>> = {
  intro: "page",
  night: "owl",
  poll: "knock",
  defence: "gavel",
  vote: "knock",
  revote: "knock",
  shot: "gust",
};

export const ENDINGS: Record<Team | "early", Effect> = {
  village: "fanfare",
  vampires: "requiem",
  lovers: "fanfare",
  killer: "requiem",
  early: "time",
};

/** The sounds for what has changed between two public views. Only what the room is told can be heard. */
export function liveCues(before: View, after: View): Cue[] {
  const effects = Object.entries(after.news ?? {})
    .filter(([key, news]) => !before.news?.[key] && news.phase === after.phase?.id)
    .flatMap(([, news]) => announce(news));
  if (after.phase && after.phase.id !== before.phase?.id) {
    const opening = after.final ? ENDINGS[after.final.winner ?? "early"] : OPENINGS[after.phase.name];
    if (opening) effects.push(opening);
  } else if (voters(after) > voters(before)) {
    effects.push("pebble");
  }
  return effects.map((effect, index) => [index * GAP_MS, effect]);
}

const voters = (view: View) => Object.keys(view.votes ?? {}).length;

function announce({ kind, seats }: News): Effect[] {
  switch (kind) {
    case "dawn":
      return seats.length ? ["claw", "toll"] : ["birds"];
    case "shot":
      return seats.length ? ["shot"] : [];
    case "hanged":
      return ["count", "toll"];
    case "spared":
    case "pardoned":
      return ["count", "shield"];
    case "tied":
      return ["count"];
    case "removal":
    case "grief":
      return ["toll"];
    case "reveal":
    case "declared":
      return ["vision"];
    case "cancelled":
    case "no_trial":
      return ["gavel"];
    case "arrival":
      return ["knock"];
  }
}
