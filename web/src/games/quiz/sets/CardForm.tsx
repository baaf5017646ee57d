import type { ComponentChildren } from "preact";
import type { QuestionKind } from "../../../protocol";
import { BASES, LONGEST_EXPLANATION, LONGEST_QUESTION, LONGEST_SPELLING } from "../constants";
import { KINDS, kindOf } from "../kinds";
import type { FieldsProps } from "../kinds/kind";
import { kindName } from "../kinds/wording";
import { CardMedia } from "./CardMedia";
import { CardPreview } from "./CardPreview";
import { type Card, lackOf } from "./draft";
import { t } from "./locales";
import { Writing } from "./Writing";
import "./CardForm.css";

const TIMES = [5, 10, 15, 20, 30, 45, 60, 90, 120, 240];

interface Props {
  card: Card;
  checked: boolean;
  onChange(edit: (card: Card) => Card): void;
  children: ComponentChildren;
}

export function CardForm({ card, checked, onChange, children }: Props) {
  const lack = checked ? lackOf(card) : null;
  const edit: FieldsProps["edit"] = (change) =>
    onChange((card) => ({ ...card, ...(typeof change === "function" ? change(card) : change) }));
  const { kind = "choice" } = card;
  const { icon: Icon, Fields, scored, asksNothing } = kindOf(card);
  const words = asksNothing ? "slide" : "question";

  return (
    <div class="desk-stack sets-form">
      <div class="sets-kind">
        <Icon aria-hidden="true" />
        <select
          class="field"
          aria-label={t("cardForm.kind")}
          value={kind}
          onChange={(event) => edit({ kind: event.currentTarget.value as QuestionKind })}
        >
          {(Object.keys(KINDS) as QuestionKind[]).map((kind) => (
            <option key={kind} value={kind}>
              {kindName({ kind })}
            </option>
          ))}
        </select>
      </div>
      <Writing
        class="sets-question"
        label={t(`cardForm.words.${words}.title`)}
        placeholder={t(`cardForm.words.${words}.ask`)}
        value={card.question}
        longest={LONGEST_QUESTION}
        invalid={lack === "question"}
        onChange={(question) => edit({ question })}
      />
      <CardMedia card={card} edit={edit} />
      <p class={lack ? "refusal" : "desk-hint"} role="status">
        {lack ? t(`cardForm.lacks.${lack}`, { longest: LONGEST_SPELLING }) : t(`cardForm.hints.${kind}`)}
      </p>
      <Fields card={card} lack={lack} edit={edit} />
      <div class="sets-stakes">
        <label class="desk-labelled">
          {t(`cardForm.words.${words}.time`)}
          <select
            class="field"
            value={card.seconds}
            onChange={(event) => edit({ seconds: +event.currentTarget.value })}
          >
            {[...new Set([...TIMES, card.seconds])]
              .sort((a, b) => a - b)
              .map((seconds) => (
                <option key={seconds} value={seconds}>
                  {t("cardForm.seconds", { seconds })}
                </option>
              ))}
          </select>
        </label>
        {scored && (
          <label class="desk-labelled">
            {t("cardForm.points")}
            <select
              class="field"
              value={card.base}
              onChange={(event) => edit({ base: +event.currentTarget.value as Card["base"] })}
            >
              {BASES.map((base) => (
                <option key={base} value={base}>
                  {t(`cardForm.bases.${base}`)}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      <div class="desk-labelled">
        <span aria-hidden="true">{t(`cardForm.words.${words}.text`)}</span>
        <Writing
          class="field"
          label={t(`cardForm.words.${words}.text`)}
          placeholder={t(`cardForm.words.${words}.explain`)}
          value={card.explanation}
          longest={LONGEST_EXPLANATION}
          onChange={(explanation) => edit({ explanation })}
        />
      </div>
      <p class="desk-hint">{t("cardForm.formulas", { example: "$x^2 + \\frac{1}{2}$" })}</p>
      <CardPreview card={card} />
      {children}
    </div>
  );
}
