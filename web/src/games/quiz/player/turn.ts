import type { QuizView } from "../../../protocol";
import type { SeatedProps } from "../../../screens/player/Seated";
import { takesLatecomers } from "../view";
import { t } from "./locales";
import type { Answering } from "./useAnswer";

/** What every scene of the quiz's phone is given. */
export interface Turn extends SeatedProps {
  quiz: QuizView;
  answer: Answering;
}

/** Why this phone only watches, and until when. Null for one that plays. */
export function onlooking({ mine, asked, bill, phase, solution }: QuizView): string | null {
  if (mine) return mine.out && asked?.scored ? t("turn.out") : null;
  if (!bill || !phase || !takesLatecomers(bill.rules)) return t("turn.nextGame");
  // A latecomer is let in when the options appear.
  if (phase.name === "reading") return null;
  const more = phase.name !== "final" && phase.round < bill.questions && !solution?.last;
  return more ? t("turn.nextQuestion") : t("turn.nextGame");
}
