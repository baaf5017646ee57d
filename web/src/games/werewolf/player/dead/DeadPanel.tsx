import { Eye } from "lucide-preact";
import { useState } from "preact/hooks";
import type { View } from "../../../../protocol";
import { t } from "../locales";
import { Candles } from "./Candles";
import { SuspectSheet } from "./SuspectSheet";
import type { Guessing } from "./useGuess";
import "./DeadPanel.css";

/** The names stay behind a tap: a dead Seer's suspects would tell a living neighbour what she saw. */
export function DeadPanel({ view, hunch }: { view: View; hunch: Guessing }) {
  const [open, setOpen] = useState(false);
  const { guesses, most, pending, refusal } = hunch;
  const standing =
    guesses.length > 0 ? t("deadPanel.count", { made: guesses.length, most }) : t("deadPanel.invite");
  const done = guesses.length === most;
  return (
    <section class="phone-stack phone-seance" aria-label={t("deadPanel.title")}>
      <div class="phone-seance-head">
        <Candles {...hunch} />
        <div>
          <h2>{t("deadPanel.title")}</h2>
          <p role="status">
            {pending ? t("deadPanel.sending") : refusal ? t("deadPanel.refused") : standing}
          </p>
        </div>
      </div>
      <button type="button" class={done ? "button" : "button primary"} onClick={() => setOpen(true)}>
        <Eye size={22} aria-hidden="true" />
        {done ? t("deadPanel.change") : t("deadPanel.guess")}
      </button>
      {open && <SuspectSheet view={view} hunch={hunch} onClose={() => setOpen(false)} />}
    </section>
  );
}
