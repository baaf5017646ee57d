import type { Asked, ChoiceQuestion, QuestionKind, RatingQuestion } from "../../../../protocol";
import { FEWEST_OPTIONS } from "../../constants";

/** A question while it is written. It holds every kind's fields, so that a change of kind loses nothing. */
export interface Card {
  key: string;
  kind?: QuestionKind;
  question: string;
  seconds: number;
  base: Asked["base"];
  explanation: string;
  /** Any of them may be empty. */
  answers: { text: string; right: boolean }[];
  keepOrder?: boolean;
  truth?: boolean;
  spellings?: string[];
  /** NaN while what is typed is no number. */
  target?: number | null;
  margin?: number | null;
  unit?: string;
  top?: RatingQuestion["top"];
  low?: string;
  high?: string;
  words?: number;
  /** It stays in its place, so that it can be brought back. */
  deleted?: boolean;
}

export type Lack =
  | "question"
  | "answers"
  | "right"
  | "rightEmpty"
  | "twice"
  | "same"
  | "truth"
  | "spelling"
  | "longSpelling"
  | "target"
  | "margin";

const USUAL_ANSWERS = 4;

export const answersOf = (options: readonly string[] = [], correct: readonly number[] = []) =>
  Array.from({ length: Math.max(USUAL_ANSWERS, options.length) }, (_, place) => ({
    text: options[place] ?? "",
    right: correct.includes(place + 1),
  }));

export const filledAnswers = (card: Card) =>
  card.answers.map((answer) => ({ ...answer, text: answer.text.trim() })).filter(({ text }) => text);

export const optionsOf = (card: Card) =>
  filledAnswers(card).map(({ text }) => text) as ChoiceQuestion["options"];

/** For the kinds whose answers are ticked. */
export const ticked = {
  lackOf(card: Card): Lack | null {
    const answers = filledAnswers(card);
    const rights = answers.filter(({ right }) => right).map(({ text }) => text);
    if (answers.length < FEWEST_OPTIONS) return "answers";
    if (card.answers.some(({ text, right }) => right && !text.trim())) return "rightEmpty";
    if (rights.length === 0) return "right";
    return answers.some(({ text, right }) => !right && rights.includes(text)) ? "twice" : null;
  },
  saved: (card: Card) => ({
    options: optionsOf(card),
    correct: filledAnswers(card).flatMap(({ right }, place) =>
      right ? [place + 1] : [],
    ) as ChoiceQuestion["correct"],
    keep_order: !!card.keepOrder,
  }),
  opened: ({ options, correct, keep_order }: Omit<ChoiceQuestion, "kind">) => ({
    answers: answersOf(options, correct),
    keepOrder: keep_order,
  }),
  gist: filledAnswers,
};

/** For the kinds whose answers must all differ. */
export function lackOfDistinct(card: Card): Lack | null {
  const options = optionsOf(card);
  if (options.length < FEWEST_OPTIONS) return "answers";
  return new Set(options).size < options.length ? "same" : null;
}
