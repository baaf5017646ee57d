import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Toggle } from "../../../screens/host/controls/Toggle";
import { Shape } from "../art/Shape";
import { BASES, LONGEST_EXPLANATION, LONGEST_OPTION, LONGEST_QUESTION, OPTION_IDS } from "../constants";
import { type Card, lackOf } from "./draft";
import { t } from "./locales";
import { Writing } from "./Writing";
import "./CardForm.css";

const TIMES = [5, 10, 15, 20, 30, 45, 60, 90, 120, 240];

interface Props {
  card: Card;
  checked: boolean;
  onChange(card: Card): void;
  children: ComponentChildren;
}

export function CardForm({ card, checked, onChange, children }: Props) {
  const lack = checked ? lackOf(card) : null;
  const edit = (change: Partial<Card>) => onChange({ ...card, ...change });
  const editAnswer = (place: number, change: Partial<Card["answers"][number]>) =>
    edit({ answers: card.answers.map((one, at) => (at === place ? { ...one, ...change } : one)) });

  return (
    <div class="desk-stack sets-form">
      <Writing
        class="sets-question"
        label={t("cardForm.question")}
        placeholder={t("cardForm.ask")}
        value={card.question}
        longest={LONGEST_QUESTION}
        invalid={lack === "question"}
        onChange={(question) => edit({ question })}
      />
      <div class="sets-answers">
        {card.answers.map(({ text, right }, place) => (
          <div key={OPTION_IDS[place]} class="sets-answer" data-option={OPTION_IDS[place]}>
            <span aria-hidden="true">
              <Shape option={OPTION_IDS[place] ?? "a"} shadow />
            </span>
            <Writing
              class="sets-option"
              label={t("cardForm.answer", { number: place + 1 })}
              placeholder={
                place < 2
                  ? undefined
                  : `${t("cardForm.answer", { number: place + 1 })} (${t("cardForm.optional")})`
              }
              value={text}
              longest={LONGEST_OPTION}
              invalid={lack === "twice" || (!text.trim() && (lack === "answers" || (right && !!lack)))}
              onChange={(text) => editAnswer(place, { text })}
            />
            <label class="sets-tick">
              <input
                type="checkbox"
                aria-label={t("cardForm.right", { number: place + 1 })}
                aria-invalid={lack === "right"}
                checked={right}
                onChange={() => editAnswer(place, { right: !right })}
              />
              <Check aria-hidden="true" />
            </label>
          </div>
        ))}
      </div>
      <p class={lack ? "refusal" : "desk-hint"} role="status">
        {lack ? t(`cardForm.lacks.${lack}`) : t("cardForm.hint")}
      </p>
      <Toggle
        label={t("cardForm.keepOrder")}
        hint={t("cardForm.shuffling")}
        on={!!card.keepOrder}
        onChange={(keepOrder) => edit({ keepOrder })}
      />
      <div class="sets-stakes">
        <label class="desk-labelled">
          {t("cardForm.time")}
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
      </div>
      <div class="desk-labelled">
        <span aria-hidden="true">{t("cardForm.explanation")}</span>
        <Writing
          class="field"
          label={t("cardForm.explanation")}
          placeholder={t("cardForm.explain")}
          value={card.explanation}
          longest={LONGEST_EXPLANATION}
          onChange={(explanation) => edit({ explanation })}
        />
      </div>
      {children}
    </div>
  );
}
