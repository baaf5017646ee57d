import type {
  Asked,
  ChoiceQuestion,
  Clip,
  Picture,
  QuestionKind,
  RatingQuestion,
} from "../../../../protocol";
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
  answers: { text: string; right: boolean; picture?: Picture | null }[];
  picturesOnly?: boolean;
  picture?: Picture | null;
  gradual?: boolean;
  sound?: Clip | null;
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
  | "unnamed"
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

interface Options {
  options?: readonly string[];
  correct?: readonly number[];
  pictures?: (Picture | null)[];
  pictures_only?: boolean;
}

export const openedOptions = ({ options = [], correct = [], pictures = [], pictures_only }: Options) => ({
  answers: Array.from({ length: Math.max(USUAL_ANSWERS, options.length) }, (_, place) => ({
    text: options[place] ?? "",
    right: correct.includes(place + 1),
    picture: pictures[place],
  })),
  picturesOnly: pictures_only,
});

export const filledAnswers = (card: Card) =>
  card.answers.map((answer) => ({ ...answer, text: answer.text.trim() })).filter(({ text }) => text);

export const optionsOf = (card: Card) =>
  filledAnswers(card).map(({ text }) => text) as ChoiceQuestion["options"];

export function savedOptions(card: Card) {
  const pictures = filledAnswers(card).map(({ picture }) => picture ?? null);
  return {
    options: optionsOf(card),
    ...(pictures.some(Boolean) && { pictures, pictures_only: !!card.picturesOnly }),
  };
}

/** The results, the report and a screen reader all need a picture's name. */
function lackOfOptions(card: Card): Lack | null {
  if (card.answers.some(({ text, picture }) => picture && !text.trim())) return "unnamed";
  return filledAnswers(card).length < FEWEST_OPTIONS ? "answers" : null;
}

/** For the kinds whose answers are ticked. */
export const ticked = {
  lackOf(card: Card): Lack | null {
    const answers = filledAnswers(card);
    const rights = answers.filter(({ right }) => right).map(({ text }) => text);
    const lack = lackOfOptions(card);
    if (lack) return lack;
    if (card.answers.some(({ text, right }) => right && !text.trim())) return "rightEmpty";
    if (rights.length === 0) return "right";
    return answers.some(({ text, right }) => !right && rights.includes(text)) ? "twice" : null;
  },
  saved: (card: Card) => ({
    ...savedOptions(card),
    correct: filledAnswers(card).flatMap(({ right }, place) =>
      right ? [place + 1] : [],
    ) as ChoiceQuestion["correct"],
    keep_order: !!card.keepOrder,
  }),
  opened: (question: Omit<ChoiceQuestion, "kind">) => ({
    ...openedOptions(question),
    keepOrder: question.keep_order,
  }),
  gist: filledAnswers,
};

/** For the kinds whose answers must all differ. */
export function lackOfDistinct(card: Card): Lack | null {
  const options = optionsOf(card);
  return lackOfOptions(card) ?? (new Set(options).size < options.length ? "same" : null);
}
