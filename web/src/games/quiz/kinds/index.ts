import type { Asked, Question, QuestionKind } from "../../../protocol";
import { choice } from "./choice";
import { cloud } from "./cloud";
import { estimate } from "./estimate";
import type { Kind } from "./kind";
import { t } from "./locales";
import { ordering } from "./ordering";
import { poll } from "./poll";
import { rating } from "./rating";
import { selectAll } from "./selectAll";
import { slide } from "./slide";
import { trueFalse } from "./trueFalse";
import { typed } from "./typed";

/** In the editor's order. A kind that the server knows and this lacks does not compile. */
export const KINDS: { [Name in QuestionKind]: Kind<Extract<Question, { kind: Name }>> } = {
  choice,
  true_false: trueFalse,
  select_all: selectAll,
  ordering,
  typed,
  estimate,
  poll,
  rating,
  cloud,
  slide,
};

/** A draft from before there were kinds names none. */
export const kindOf = ({ kind = "choice" }: { kind?: QuestionKind }) => KINDS[kind] as Kind;

export const worded = (asked: Asked) => kindOf(asked).worded?.(asked) ?? asked;

/** What is said while a question is read. */
export const comingOf = (asked: Asked) => (kindOf(asked).unannounced ? t("coming") : t("ready"));
