import type { LucideIcon } from "lucide-preact";
import type { ComponentType } from "preact";
import type { Cue } from "../../../platform/sound/effects";
import type { Asked, Mine, Question, Solution } from "../../../protocol";
import type { Card, Lack } from "./editor/card";

export type Given = NonNullable<Mine["answer"]>;

/** A question, and once it has closed its results. */
export interface Shown {
  asked: Asked;
  solution?: Solution;
}

export interface PadProps {
  asked: Asked;
  /** The answer that was sent. */
  chosen: Given | undefined;
  /** The server has yet to store it. */
  pending: boolean;
  /** Nothing can be sent now. */
  barred: boolean;
  send(given: Given): void;
}

export interface KeyProps extends Required<Shown> {
  own?: Given;
  /** With how the room answered, for a phone that stands in for the TV. */
  whole: boolean;
}

export interface FieldsProps {
  card: Card;
  /** What to point out. */
  lack: Lack | null;
  /** A function is given the card as it is by then, which an upload needs. */
  edit(change: Partial<Card> | ((card: Card) => Partial<Card>)): void;
}

type Shared = "kind" | "question" | "seconds" | "explanation" | "base";

/** All that the screens know of one kind of question. */
export interface Kind<Q extends Question = Question> {
  icon: LucideIcon;
  /** Whether it has a right answer, and so points. */
  scored: boolean;
  /** Its name is not shown beside the question. */
  unannounced?: boolean;
  /** It is a heading with a text. */
  asksNothing?: boolean;
  /** The question as this device words it. */
  worded?(asked: Asked): Asked;

  /** Phone: what the player answers on, what the prompt calls their answer, and the result. */
  Pad: ComponentType<PadProps>;
  receipt(asked: Asked, given: Given): string;
  Key: ComponentType<KeyProps>;

  /** TV: what stands under the question, before the close and after it. */
  Scene: ComponentType<Shown>;
  /** Whether the shadow screen raises the options' motifs at the close. */
  raisesMotifs?: boolean;
  /** The reveal's sounds. The last is its climax. */
  cues: Cue[];

  /** Desk: the question's card, and what the host might say of the results. */
  DeskCard: ComponentType<Shown>;
  /** What the host might say as it opens, if not what goes for any choice. */
  call?(): string;
  told(shown: Required<Shown>): string;

  /** Editor: its own fields, what they lack, and their way to a question and back. */
  Fields: ComponentType<FieldsProps>;
  lackOf(card: Card): Lack | null;
  saved(card: Card): Omit<Q, Shared>;
  opened(question: Q): Partial<Card>;
  /** For the preview: what a phone is told beside the text and the options. */
  formOf?(question: Q): Partial<Asked>;
  /** Its answers at a glance. */
  gist(card: Card): Card["answers"];
}
