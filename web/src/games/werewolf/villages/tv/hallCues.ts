import type { Cue, Effect } from "../../../../platform/sound/effects";
import type { VillagesView } from "../../../../protocol";
import { ENDINGS } from "../../sound/liveCues";
import { isOver, leadingSide, villagesOf } from "../view";

const GAP_MS = 900;

const living = (view: VillagesView) => villagesOf(view).reduce((sum, village) => sum + village.living, 0);
const bets = (view: VillagesView) => Object.values(view.wagers ?? {}).flatMap(Object.keys).length;

/** The sounds for what has changed in the valley: each once, in however many villages it happened. */
export function hallCues(before: VillagesView, after: VillagesView): Cue[] {
  const { phase } = after;
  if (!phase || phase.on_stage || phase.name === "lobby") return [];
  const opened = phase.id !== before.phase?.id && phase.name;
  const ended = villagesOf(after).filter((village) => {
    const earlier = before.villages?.[village.id];
    return village.winner && earlier && !isOver(earlier);
  });
  const died = phase.name !== "gathering" && opened !== "intro" && living(after) < living(before);
  const effects: (Effect | false)[] = [
    opened === "gathering" && "knock",
    opened === "morning" && (died ? "claw" : "birds"),
    opened === "verdict" && "count",
    died && "toll",
    ended.length > 0 && ENDINGS[leadingSide(ended) ?? "village"],
    opened === "final" && ended.length === 0 && ENDINGS.early,
    bets(after) > bets(before) && "pebble",
  ];
  return effects.filter((effect) => effect !== false).map((effect, index) => [index * GAP_MS, effect]);
}
