import { Pause } from "lucide-preact";
import { useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Link } from "../../../platform/net/link";
import { Sheet } from "../../../platform/ui/Sheet";
import { t } from "./locales";
import "./PauseButton.css";

/** It lies over the clock, so that the bar needs no room for another button. */
export function PauseButton({ link }: { link: Link }) {
  const [state, setState] = useState<"busy" | "spent" | null>(null);
  async function call() {
    if (state) return;
    setState("busy");
    const refusal = await link.send({ type: "call_pause", paused: true });
    setState(refusal === "too_many_pauses" ? "spent" : null);
  }
  return (
    <>
      <button
        type="button"
        class="phone-pause"
        aria-label={t("pause.call")}
        aria-busy={state === "busy"}
        onClick={call}
      >
        <Pause size={16} fill="currentColor" aria-hidden="true" />
      </button>
      {state === "spent" && (
        <Sheet title={t("pause.call")} onClose={() => setState(null)}>
          <p role="alert">{refusalTexts().too_many_pauses}</p>
        </Sheet>
      )}
    </>
  );
}
