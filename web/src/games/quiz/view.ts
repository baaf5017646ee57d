import { useComputed } from "@preact/signals";
import type { Link } from "../../platform/net/link";
import type { AnyView } from "../../platform/net/view";
import type { QuizRules, QuizView } from "../../protocol";

/** For a view whose `room.game` is "quiz". */
export const asQuiz = (view: AnyView | null) => (view ?? {}) as QuizView;

/** One field of a quiz's view. Its caller is not redrawn for a change in any other. */
export const useQuiz = <Field extends keyof QuizView>(link: Link, field: Field) =>
  useComputed(() => asQuiz(link.view.value)[field]).value;

/** Whether a guest who comes during the quiz plays from the next question. */
export const takesLatecomers = (rules: QuizRules) => rules.late_join && rules.mode === "classic";

export function countAnswers(answered: QuizView["answered"] = {}): [given: number, expected: number] {
  const all = Object.values(answered);
  return [all.filter(Boolean).length, all.length];
}
