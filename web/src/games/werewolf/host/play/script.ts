import type { PhaseView, View } from "../../../../protocol";
import { deckHas } from "../../roles";
import { introduced } from "../../terms";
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
  // Love, a trance and the like are told on the phones, after a classic night too.
  const notes = phase.classic && deckHas(view.deck, ({ step }) => step === "bind") ? t("script.notes") : "";
  return (morning ? [cue, ...news, truce, notes] : [...news, cue, truce]).filter(Boolean).join(" ").trim();
}

function cueFor({ final, ranking, tried }: View, { name, accused, shooter }: PhaseView): string {
  if (name === "final" || name === "lobby") {
    const jesters = (final?.jesters ?? []).map((jester) => jesterLine(jester.name));
    const named = final?.oracles.map(({ name, hits, guesses }) => t("honours.one", { name, guesses, hits }));
    const oracles = named?.length ? t("honours.all", { oracles: named.join(", ") }) : "";
    const victors =
      final?.victors && t("honours.victors", { names: final.victors.map(introduced).join(", ") });
    const loners = final?.loners && t("honours.loners", { names: final.loners.map(introduced).join(", ") });
    return [t(`script.endings.${final?.winner ?? "early"}`), victors, ...jesters, loners, oracles]
      .filter(Boolean)
      .join(" ");
  }
  const ranked = name === "discussion" && ranking?.length && !tried?.length;
  return t(`script.${ranked ? "ranked" : name}`, { name: (shooter ?? accused)?.name ?? "" });
}
