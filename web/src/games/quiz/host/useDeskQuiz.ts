import type { QuizView } from "../../../protocol";
import { useDesk } from "../../../screens/host/useDesk";
import { asQuiz } from "../view";

/** A room that plays a quiz always has a phase and a bill. */
export type Quiz = QuizView & Required<Pick<QuizView, "phase" | "bill">>;

export const useDeskQuiz = () => asQuiz(useDesk().view) as Quiz;
