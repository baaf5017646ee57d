import { randomId } from "../../../platform/net/storage";
import type { ChoiceQuestion, Question, QuestionSet } from "../../../protocol";
import type { Revised } from "../../../screens/host/drafts/documents";
import { FEWEST_OPTIONS, MOST_OPTIONS, USUAL_BASE, USUAL_SECONDS } from "../constants";

/** A question while it is written: it always has four answers, any of which may be empty. */
export interface Card extends Pick<ChoiceQuestion, "question" | "seconds" | "base" | "explanation"> {
  key: string;
  answers: { text: string; right: boolean }[];
  keepOrder?: boolean;
  /** It stays in its place, so that it can be brought back. */
  deleted?: boolean;
}

export interface Draft extends Revised {
  title: string;
  cards: Card[];
}

export type Lack = "question" | "answers" | "right" | "rightEmpty" | "twice";

export const newKey = () => randomId(6);

export function cardOf(question?: Question): Card {
  const from = question?.kind === "choice" ? question : undefined;
  const correct: number[] = from?.correct ?? [];
  return {
    key: newKey(),
    question: from?.question ?? "",
    answers: Array.from({ length: MOST_OPTIONS }, (_, place) => ({
      text: from?.options[place] ?? "",
      right: correct.includes(place + 1),
    })),
    seconds: from?.seconds ?? USUAL_SECONDS,
    base: from?.base ?? USUAL_BASE,
    explanation: from?.explanation ?? "",
    keepOrder: from?.keep_order,
  };
}

export const blankDraft = (): Draft => ({ title: "", cards: [cardOf()], revision: 0 });

export const draftOf = ({ title, questions, revision }: QuestionSet): Draft => ({
  title,
  cards: questions.map((question) => cardOf(question)),
  revision,
});

export const filledAnswers = (card: Card) =>
  card.answers.map(({ text, right }) => ({ text: text.trim(), right })).filter(({ text }) => text);

export const isBlank = (card: Card) =>
  !card.question.trim() && !card.explanation.trim() && filledAnswers(card).length === 0;

export const isWritten = (card: Card) => !card.deleted && !isBlank(card);

export const undeleted = (cards: Card[]) => cards.filter((card) => !card.deleted);

/** The first thing that keeps a card from being asked. */
export function lackOf(card: Card): Lack | null {
  const answers = filledAnswers(card);
  const rights = answers.filter(({ right }) => right).map(({ text }) => text);
  if (!card.question.trim()) return "question";
  if (answers.length < FEWEST_OPTIONS) return "answers";
  if (card.answers.some(({ text, right }) => right && !text.trim())) return "rightEmpty";
  if (rights.length === 0) return "right";
  return answers.some(({ text, right }) => !right && rights.includes(text)) ? "twice" : null;
}

/** Blank cards are left out. The others are fit to save only if they lack nothing. */
export function questionsOf(draft: Draft): Question[] {
  return draft.cards.filter(isWritten).map((card) => {
    const answers = filledAnswers(card);
    return {
      kind: "choice",
      question: card.question.trim(),
      options: answers.map(({ text }) => text) as ChoiceQuestion["options"],
      correct: answers.flatMap(({ right }, place) => (right ? [place + 1] : [])) as ChoiceQuestion["correct"],
      seconds: card.seconds,
      base: card.base,
      explanation: card.explanation.trim(),
      keep_order: !!card.keepOrder,
    };
  });
}

/** Equal for drafts that would save alike. */
export const contentOf = (draft: Draft) => JSON.stringify([draft.title.trim(), questionsOf(draft)]);
