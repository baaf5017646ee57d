import { isPaused } from "../../../../platform/net/reading";
import { t } from "./locales";
import type { Siege } from "./useDeskSiege";

/** What to say. It holds for a whole wave, or it would change in the middle of a sentence. */
export function script(view: Siege): string {
  const { phase, siege, podium = [] } = view;
  if (isPaused(view)) return t("say.paused");
  if (phase.name === "primer") return t("say.primer");
  if (phase.name === "tally") return t("say.tally");
  if (phase.name === "final") {
    const names = podium.filter(({ rank }) => rank === 1).map(({ name }) => name);
    return t("say.final", { count: names.length, names: names.join(", ") });
  }
  if (phase.round === siege.waves) return t("say.last");
  const tips = t.list("say.tips");
  return `${t("say.wave", { wave: phase.round })} ${tips[(phase.round - 1) % tips.length]}`;
}
