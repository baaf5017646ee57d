import type { HardestCard } from "../../../protocol";
import { Rich } from "../formulas/Rich";
import { t } from "./locales";
import { Page } from "./Page";
import { Lantern } from "./scenery";
import { ANSWER_AT, at } from "./timing";
import { answersOf, excerpt } from "./words";
import "./Hardest.css";

const MOST_LANTERNS = 12;
const LIGHTING_AT = 1500;
const LONG_QUESTION = 90;
const LONG_ANSWER = 60;

/** A string of lanterns stands for the room, and only those who knew are lit. */
export function Hardest({ card }: { card: HardestCard }) {
  const { number, question, right, asked } = card;
  const answers = answersOf(card);
  const lanterns = Math.min(MOST_LANTERNS, asked);
  // Rounding must not darken the only one who knew, or light the only one who did not.
  const lit = right && Math.min(lanterns - 1, Math.max(1, Math.round((lanterns * right) / asked)));
  const answer = answers.join(" · ");
  return (
    <Page kind="hardest" sky="night">
      <blockquote class="recap-question" data-long={question.length > LONG_QUESTION}>
        <small>{t("recap.question", { number })}</small> <Rich text={excerpt(question)} />
      </blockquote>
      <div class="recap-string">
        {Array.from({ length: lanterns }, (_, place) => (
          <Lantern key={place} lit={place < lit ? LIGHTING_AT + 120 * place : undefined} />
        ))}
      </div>
      <div class="recap-verdict">
        <p class="recap-line" style={at(LIGHTING_AT)}>
          {t("recap.knew", { asked, right })}
        </p>
        <p class="recap-answer" style={at(ANSWER_AT)} data-long={answer.length > LONG_ANSWER}>
          <small>{t("recap.answer", { count: answers.length })}:</small> <Rich text={excerpt(answer)} />
        </p>
      </div>
    </Page>
  );
}
