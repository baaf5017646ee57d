import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { words } from "../../../platform/i18n/language";
import type { OptionId } from "../../../protocol";
import { Toggle } from "../../../screens/host/controls/Toggle";
import { Shape } from "../art/Shape";
import { type Card, lackOf } from "./draft";
import { LONGEST_EXPLANATION, LONGEST_OPTION, LONGEST_QUESTION } from "./limits";
import { Writing } from "./Writing";
import "./CardForm.css";

const text = words(
  {
    question: "Soru",
    ask: "Soruyu yaz",
    answer: (number: number) => `Cevap ${number}`,
    right: (number: number) => `Cevap ${number} doğru`,
    optional: "isteğe bağlı",
    hint: "Doğru cevabı işaretle; birden çok olabilir.",
    keepOrder: "Cevapların sırasını koru",
    shuffling: "Kapalıyken sıra oyunda karışır. “Hepsi” ya da “A ve B” gibi bir cevap varsa karışmaz.",
    time: "Süre",
    seconds: "saniye",
    points: "Puan",
    bases: { 0: "Puansız", 1000: "1000", 2000: "2000" },
    explanation: "Açıklama",
    explain: "Cevapla birlikte gösterilir (isteğe bağlı)",
    lacks: {
      question: "Soruyu yaz.",
      answers: "En az iki cevap yaz.",
      right: "Hangi cevabın doğru olduğunu işaretle.",
      rightEmpty: "Doğru diye işaretlenen bir cevap boş. Yaz ya da işareti kaldır.",
      twice: "Aynı cevap hem doğru hem yanlış olamaz. Birini değiştir.",
    },
  },
  {
    question: "Question",
    ask: "Write the question",
    answer: (number: number) => `Answer ${number}`,
    right: (number: number) => `Answer ${number} is right`,
    optional: "optional",
    hint: "Tick the right answer, or several.",
    keepOrder: "Keep the answers in this order",
    shuffling: "When off, the game shuffles them, unless one is like “All of the above” or “A and B”.",
    time: "Time",
    seconds: "seconds",
    points: "Points",
    bases: { 0: "No points", 1000: "1000", 2000: "2000" },
    explanation: "Explanation",
    explain: "Shown with the answer (optional)",
    lacks: {
      question: "Write the question.",
      answers: "Write at least two answers.",
      right: "Tick the answer that is right.",
      rightEmpty: "An answer that is ticked is empty. Write it, or untick it.",
      twice: "The same answer cannot be both right and wrong. Change one.",
    },
  },
);

const SHAPES: OptionId[] = ["a", "b", "c", "d"];
const TIMES = [5, 10, 15, 20, 30, 45, 60, 90, 120, 240];

interface Props {
  card: Card;
  checked: boolean;
  onChange(card: Card): void;
  children: ComponentChildren;
}

export function CardForm({ card, checked, onChange, children }: Props) {
  const t = text();
  const lack = checked ? lackOf(card) : null;
  const edit = (change: Partial<Card>) => onChange({ ...card, ...change });
  const editAnswer = (place: number, change: Partial<Card["answers"][number]>) =>
    edit({ answers: card.answers.map((one, at) => (at === place ? { ...one, ...change } : one)) });

  return (
    <div class="desk-stack sets-form">
      <Writing
        class="sets-question"
        label={t.question}
        placeholder={t.ask}
        value={card.question}
        longest={LONGEST_QUESTION}
        invalid={lack === "question"}
        onChange={(question) => edit({ question })}
      />
      <div class="sets-answers">
        {card.answers.map(({ text, right }, place) => (
          <div key={SHAPES[place]} class="sets-answer" data-option={SHAPES[place]}>
            <span aria-hidden="true">
              <Shape option={SHAPES[place] ?? "a"} shadow />
            </span>
            <Writing
              class="sets-option"
              label={t.answer(place + 1)}
              placeholder={place < 2 ? undefined : `${t.answer(place + 1)} (${t.optional})`}
              value={text}
              longest={LONGEST_OPTION}
              invalid={lack === "twice" || (!text.trim() && (lack === "answers" || (right && !!lack)))}
              onChange={(text) => editAnswer(place, { text })}
            />
            <label class="sets-tick">
              <input
                type="checkbox"
                aria-label={t.right(place + 1)}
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
        {lack ? t.lacks[lack] : t.hint}
      </p>
      <Toggle
        label={t.keepOrder}
        hint={t.shuffling}
        on={!!card.keepOrder}
        onChange={(keepOrder) => edit({ keepOrder })}
      />
      <div class="sets-stakes">
        <label class="desk-labelled">
          {t.time}
          <select
            class="field"
            value={card.seconds}
            onChange={(event) => edit({ seconds: +event.currentTarget.value })}
          >
            {[...new Set([...TIMES, card.seconds])]
              .sort((a, b) => a - b)
              .map((seconds) => (
                <option key={seconds} value={seconds}>{`${seconds} ${t.seconds}`}</option>
              ))}
          </select>
        </label>
        <label class="desk-labelled">
          {t.points}
          <select
            class="field"
            value={card.base}
            onChange={(event) => edit({ base: +event.currentTarget.value as Card["base"] })}
          >
            {Object.entries(t.bases).map(([base, label]) => (
              <option key={base} value={base}>
                {label}
              </option>
            ))}
          </select>
        </label>
      </div>
      <div class="desk-labelled">
        <span aria-hidden="true">{t.explanation}</span>
        <Writing
          class="field"
          label={t.explanation}
          placeholder={t.explain}
          value={card.explanation}
          longest={LONGEST_EXPLANATION}
          onChange={(explanation) => edit({ explanation })}
        />
      </div>
      {children}
    </div>
  );
}
