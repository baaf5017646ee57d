import { randomId } from "../../../platform/net/storage";
import type { Question, QuestionSet } from "../../../protocol";
import type { Revised } from "../../../screens/host/drafts/documents";
import { USUAL_BASE, USUAL_SECONDS } from "../constants";
import { kindOf } from "../kinds";
import { type Card, filledAnswers, type Lack, openedOptions } from "../kinds/editor/card";

export type { Card };

export interface Draft extends Revised {
  title: string;
  cards: Card[];
}

export const newKey = () => randomId(6);

export const cardOf = (from?: Question): Card => ({
  key: newKey(),
  kind: from?.kind ?? "choice",
  question: from?.question ?? "",
  ...openedOptions({}),
  seconds: from?.seconds ?? USUAL_SECONDS,
  base: from && "base" in from ? from.base : USUAL_BASE,
  explanation: from?.explanation ?? "",
  picture: from?.picture,
  gradual: from?.gradual,
  sound: from?.sound,
  ...(from && kindOf(from).opened(from)),
});

export const blankDraft = (): Draft => ({ title: "", cards: [cardOf()], revision: 0 });

export const draftOf = ({ title, questions, revision }: QuestionSet): Draft => ({
  title,
  cards: questions.map((question) => cardOf(question)),
  revision,
});

export const isBlank = (card: Card) =>
  filledAnswers(card).length === 0 &&
  !card.sound &&
  ![card, ...card.answers].some(({ picture }) => picture) &&
  ![card.question, card.explanation, card.spellings, card.target, card.unit, card.low, card.high]
    .flat()
    .join("")
    .trim();

export const isWritten = (card: Card) => !card.deleted && !isBlank(card);

export const undeleted = (cards: Card[]) => cards.filter((card) => !card.deleted);

/** The first thing that keeps a card from being asked. */
export const lackOf = (card: Card): Lack | null =>
  card.question.trim() ? kindOf(card).lackOf(card) : "question";

/** Fit to save only if the card lacks nothing. */
export function questionOf(card: Card): Question {
  const { scored, saved, asksNothing } = kindOf(card);
  const { picture, gradual, sound } = card;
  return {
    kind: card.kind ?? "choice",
    question: card.question.trim(),
    seconds: card.seconds,
    explanation: card.explanation.trim(),
    ...(scored && { base: card.base }),
    ...(picture && { picture, gradual: !!gradual && !asksNothing }),
    ...(sound && { sound }),
    ...saved(card),
  } as Question;
}

/** Blank cards are left out. */
export const questionsOf = (draft: Draft) => draft.cards.filter(isWritten).map(questionOf);

/** Equal for drafts that would save alike. */
export const contentOf = (draft: Draft) => JSON.stringify([draft.title.trim(), questionsOf(draft)]);
