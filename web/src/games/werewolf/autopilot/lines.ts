import type { Pausing, PhaseView, Tally, View } from "../../../protocol";
import { newestFirst } from "../view";
import { t } from "./locales";

// What a moderator would have said. All of it is public.

type Speech = PhaseView & { name: "defence" | "last_words" };

/** Whether the accused has the floor. */
export const isSpeech = (phase: PhaseView): phase is Speech =>
  phase.name === "defence" || phase.name === "last_words";

export const lotLine = (phase: PhaseView) =>
  phase.name === "defence" && phase.by_lot ? t("speech.lot") : "";

export function pauseCause({ by, idle }: Pausing): string | undefined {
  return by ? t("pause.by", { name: by.name }) : idle && t("pause.idle");
}

export const acquittalLine = (phase: PhaseView, tally?: Tally) =>
  phase.autopilot && tally && tally.hang === tally.spare ? t("trial.acquitted") : undefined;

/** What this phase announces, oldest first, less the dawn and the verdict, which are its headline. */
export const untoldNews = (view: View, phase: PhaseView) =>
  newestFirst(view.news)
    .filter((news) => news.phase === phase.id && news.kind !== "dawn" && !news.tally)
    .reverse();

export function readiness({ village = [], dead = {}, votes = {} }: View) {
  const living = village.filter(([id]) => !dead[id]);
  return { ready: living.filter(([id]) => votes[id] === "ready").length, all: living.length };
}
