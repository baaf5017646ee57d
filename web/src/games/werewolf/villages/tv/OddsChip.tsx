import { SideMark } from "../parts/SideMark";
import type { Odds } from "../view";
import { t } from "./locales";
import "./OddsChip.css";

/** How the watchers have bet on one village. */
export function OddsChip({ odds: { village, vampires } }: { odds: Odds }) {
  return (
    <span class="valley-odds" role="img" aria-label={t("odds", { village, vampires })}>
      <span>
        <SideMark side="village" /> {village}
      </span>
      <span>
        {vampires} <SideMark side="vampires" />
      </span>
    </span>
  );
}
