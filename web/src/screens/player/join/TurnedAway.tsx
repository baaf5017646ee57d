import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Refusal } from "../../../protocol";
import { t } from "../locales";
import { Door } from "./Door";

export function TurnedAway({ refusal }: { refusal: Refusal }) {
  return (
    <Door>
      <p class="door-word" role="alert">
        {refusalTexts()[refusal]}
      </p>
      {refusal === "superseded" && (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t("turnedAway.carryOn")}
        </button>
      )}
    </Door>
  );
}
