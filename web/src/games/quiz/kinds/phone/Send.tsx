import { Lock, SendHorizontal } from "lucide-preact";
import type { Given, PadProps } from "../kind";
import { t } from "../locales";
import "./pads.css";

/** `given` is undefined until there is an answer to send. Inside a form, Enter presses it. */
export function Send({ given, chosen, pending, barred, send }: PadProps & { given: Given | undefined }) {
  const sent = chosen !== undefined && !pending;
  const Icon = sent ? Lock : SendHorizontal;
  const press = (event: Event) => {
    event.preventDefault();
    if (given !== undefined && !barred) send(given);
  };
  return (
    <button
      type="submit"
      class="button primary quiz-hand-send"
      aria-disabled={barred || given === undefined}
      onClick={press}
    >
      <Icon size={22} aria-hidden="true" />
      {sent ? t("pad.sent") : t("pad.send")}
    </button>
  );
}
