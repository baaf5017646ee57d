import type { Cue, Effect } from "../../../platform/sound/effects";
import type { DeedScene, Scene, Story } from "../../../protocol";
import { IMPACT_MS, KNOCK_MS } from "../art/timing";
import type { Card } from "../story/script";
import { ENDINGS } from "./liveCues";

const COUNT_MS = 500;
const TOLL_MS = IMPACT_MS + 700;

const KNOCK: Cue = [KNOCK_MS, "knock"];
const DEATH: Cue[] = [
  [IMPACT_MS, "claw"],
  [TOLL_MS, "toll"],
];
const impact = (effect: Effect): Cue => [IMPACT_MS, effect];

const SPELL = [impact("curse")];
const FINDING = [impact("vision")];
const NOTHING = [impact("gust")];
const PARRY = [KNOCK, impact("shield")];
const SORROW: Cue[] = [[TOLL_MS, "toll"]];

const DEEDS: Record<DeedScene["deed"], Cue[]> = {
  jailed: [impact("gavel")],
  joined: [impact("chime")],
  adopted: [impact("chime")],
  grudge: SPELL,
  framed: SPELL,
  entranced: SPELL,
  raged: [KNOCK, ...SPELL, ...DEATH],
  knifed: [KNOCK, ...DEATH],
  pierced: [impact("shot"), ...SORROW],
  poisoned: [...SPELL, ...SORROW],
  barred: PARRY,
  missed: [KNOCK, ...NOTHING],
  warded: PARRY,
  unharmed: PARRY,
  cured: [KNOCK, impact("chime")],
  endured: PARRY,
  sickened: NOTHING,
  shielded: [impact("shield"), ...DEATH],
  caught: SORROW,
  remorse: SORROW,
  grief: SORROW,
  orphaned: SPELL,
  watched: [impact("owl")],
  watched_nobody: [impact("owl")],
  tracked: FINDING,
  tracked_nowhere: NOTHING,
  same: FINDING,
  different: FINDING,
  found_seer: FINDING,
  found_no_seer: NOTHING,
  declared: [impact("gavel")],
  avenged: [impact("jingle")],
  survived: [impact("jingle")],
};

/** A card's sounds, timed from its start. */
export function storyCues(card: Card, story: Story): Cue[] {
  if (card.kind === "ending") return [[0, ENDINGS[story.winner ?? "early"]]];
  if (card.kind === "scene") return sceneCues(card.scene);
  return [
    [0, "page"],
    [600, card.act.chapter.time === "night" ? "owl" : "birds"],
  ];
}

/** Plain pages have one sound each, as they turn. */
export const plainCues = (card: Card): Cue[] => (card.kind === "scene" ? [] : [[0, "page"]]);

function sceneCues(scene: Scene): Cue[] {
  switch (scene.kind) {
    case "visit":
      return scene.outcome === "met_vampire" || scene.outcome === "died_with_host"
        ? [KNOCK, ...DEATH]
        : [KNOCK];
    case "protection":
      return scene.outcome === "blocked" ? [KNOCK, impact("gavel")] : [impact("shield")];
    case "attack":
      if (scene.outcome === "killed") return [KNOCK, ...DEATH];
      if (scene.outcome === "away") return [KNOCK, impact("gust")];
      return [KNOCK, impact("claw"), impact(scene.outcome === "saved" ? "shield" : "curse")];
    case "query":
      if (scene.outcome === "answered") return [impact("vision")];
      return scene.outcome === "blocked" ? [KNOCK, impact("gavel")] : [impact("claw")];
    case "trial":
      return [[COUNT_MS, "count"], impact("gavel"), ...(scene.ruling === "hanged" ? DEATH.slice(1) : [])];
    case "shot":
      return [impact(scene.target ? "shot" : "gust")];
    case "deed":
      return DEEDS[scene.deed];
    case "jester_won":
      return [impact("jingle")];
    case "removal":
      return [impact("toll")];
    case "no_attack":
    case "quiet":
      return [[KNOCK_MS, "gust"]];
  }
}
