import { refusalTexts } from "../../../../platform/i18n/refusals";
import type { Refusal } from "../../../../protocol";
import { AnimatedFigure } from "../../art/AnimatedFigure";
import { enemyFigure } from "../../art/enemies";
import { gameTitle } from "../../Label";
import { t } from "../locales";
import "./Waiting.css";

/** Until the server has answered. `failing` is while it is being asked again. */
export function Waiting({ refusal, failing }: { refusal?: Refusal; failing: boolean }) {
  return (
    <main class="menus-waiting">
      <AnimatedFigure figure={enemyFigure("goblin")} action="walk" />
      <h1>{gameTitle()}</h1>
      <p role="status">
        {refusal ? refusalTexts()[refusal] : failing ? t("waiting.failing") : t("waiting.loading")}
      </p>
      {refusal && (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t("waiting.carryOn")}
        </button>
      )}
    </main>
  );
}
