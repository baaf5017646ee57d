import type { PhaseView, View } from "../../../../protocol";
import { t } from "../locales";
import { jesterLine, newsLine } from "./news";

/** What the moderator might say now. It holds only what the whole room may know. */
export function script(view: View, phase: PhaseView): string {
  const news = Object.values(view.log ?? {})
    .filter((one) => one.phase === phase.id)
    .map(newsLine);
  const cue = cueFor(view, phase);
  const morning = phase.name === "morning";
  const truce = phase.truce ? t(`truceLines.${morning ? "morning" : "night"}`) : "";
  return (morning ? [cue, ...news, truce] : [...news, cue, truce]).join(" ").trim();
}

function cueFor({ final, ranking, tried }: View, { name, accused, shooter }: PhaseView): string {
  if (name === "final" || name === "lobby") {
    const jesters = (final?.jesters ?? []).map((jester) => jesterLine(jester.name));
    const named = final?.oracles.map(({ name, hits, guesses }) => t("honours.one", { name, guesses, hits }));
    const oracles = named?.length ? t("honours.all", { oracles: named.join(", ") }) : "";
    return [t(`script.endings.${final?.winner ?? "early"}`), ...jesters, oracles].join(" ");
  }
  const ranked = name === "discussion" && ranking?.length && !tried?.length;
  return t(`script.${ranked ? "ranked" : name}`, { name: (shooter ?? accused)?.name ?? "" });
}
