import { Diff } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import { language } from "../../../../platform/i18n/language";
import { LONGEST_LABEL } from "../../constants";
import { readAmount } from "../amounts";
import type { PadProps } from "../kind";
import { t } from "../locales";
import { amount } from "../wording";
import { Send } from "./Send";

/** A number, and how it was read. It has a key for the sign, which an iPhone's keypad lacks. */
export function NumberPad(props: PadProps) {
  const { asked, chosen } = props;
  const [typed, setTyped] = useState("");
  const echo = useId();
  const sent = chosen !== undefined;
  const read = sent ? Number(chosen) : readAmount(typed, language.value);
  const fits = !Number.isNaN(read);
  const begun = /[^\s-]/.test(typed);
  return (
    <form class="quiz-hand-form">
      <div class="quiz-hand-amount">
        <button
          type="button"
          class="button"
          aria-label={t("pad.sign")}
          disabled={sent}
          onClick={() => setTyped(typed.startsWith("-") ? typed.slice(1) : `-${typed}`)}
        >
          <Diff aria-hidden="true" />
        </button>
        <input
          class="quiz-hand-line"
          aria-label={t("pad.estimate")}
          aria-describedby={echo}
          aria-invalid={begun && !fits}
          placeholder={t("pad.estimate")}
          inputMode="decimal"
          autocomplete="off"
          enterKeyHint="send"
          maxLength={LONGEST_LABEL}
          readOnly={sent}
          value={sent ? amount(read) : typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </div>
      <p id={echo} class="quiz-hand-echo" aria-live="polite">
        {fits
          ? t("pad.readAs", { amount: amount(read, asked.unit) })
          : begun
            ? t("pad.noNumber", { example: amount(1250.5) })
            : asked.unit
              ? t("pad.unit", { unit: asked.unit })
              : t("pad.digits")}
      </p>
      <Send {...props} given={fits ? read : undefined} />
    </form>
  );
}
