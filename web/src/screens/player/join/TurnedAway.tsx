import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Refusal } from "../../../protocol";
import { Door } from "./Door";

const carryOn = words("Burada devam et", "Carry on here");

export function TurnedAway({ refusal }: { refusal: Refusal }) {
  return (
    <Door>
      <p class="door-word" role="alert">
        {refusalTexts()[refusal]}
      </p>
      {refusal === "superseded" && (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {carryOn()}
        </button>
      )}
    </Door>
  );
}
