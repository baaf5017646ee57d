import { Picture } from "../../art/Picture";
import { useHud } from "../hud";
import { t } from "../locales";
import { figures, Mark } from "../parts/marks";
import { RUIN } from "./ruin";

/** Of a siege's table. */
export function Score() {
  const { score = 0, falls = 0 } = useHud().state.run.value ?? {};
  return (
    <div class="hud-score">
      <p>
        <Mark of="legendary" /> {t("siege.score", { score: figures(score) })}
      </p>
      {falls > 0 && (
        <p>
          <Picture class="hud-mark" of={RUIN} /> {t("siege.falls", { falls })}
        </p>
      )}
    </div>
  );
}
