import { words } from "../../../platform/i18n/language";
import type { QuizView } from "../../../protocol";
import type { SeatedProps } from "../../../screens/player/Seated";
import { takesLatecomers } from "../view";
import type { Answering } from "./useAnswer";

/** What every scene of the quiz's phone is given. */
export interface Turn extends SeatedProps {
  quiz: QuizView;
  answer: Answering;
}

const texts = words(
  {
    out: "Elendin. Kalanları izliyorsun.",
    nextQuestion: "Sıradaki soruda sen de varsın.",
    nextGame: "İzliyorsun. Sıradaki oyunda sen de varsın.",
  },
  {
    out: "You are out, and watching the rest.",
    nextQuestion: "You play from the next question.",
    nextGame: "You are watching, and play in the next game.",
  },
);

/** Why this phone only watches, and until when. Null for one that plays. */
export function onlooking({ mine, bill, phase, solution }: QuizView): string | null {
  if (mine) return mine.out ? texts().out : null;
  if (!bill || !phase || !takesLatecomers(bill.rules)) return texts().nextGame;
  // A latecomer is let in when the options appear.
  if (phase.name === "reading") return null;
  const more = phase.name !== "final" && phase.round < bill.questions && !solution?.last;
  return more ? texts().nextQuestion : texts().nextGame;
}
