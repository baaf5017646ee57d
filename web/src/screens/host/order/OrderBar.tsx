import { ArrowRight, FileChartColumn, RotateCcw } from "lucide-preact";
import type { RunningOrder } from "../../../protocol";
import { BreakClock } from "../../slides/BreakClock";
import { Action } from "../controls/Action";
import { ClockChips } from "../play/ClockChips";
import { useDesk } from "../useDesk";
import { nameOf } from "./items";
import { t } from "./locales";
import { placeIn } from "./place";
import { Steps, useStep, whereIn } from "./Steps";
import "./OrderBar.css";

/** During a slide, after a game, and back at one that has been played: the one button that moves the show on. */
export function OrderBar({ order, onReplay }: { order: RunningOrder; onReplay?(): void }) {
  const { view, link, room } = useDesk();
  const { before, next } = placeIn(order);
  const step = useStep();
  const onBreak = view.slide && view.clock;
  return (
    <>
      <div class="desk-status desk-order-now" role="status">
        {whereIn(order)}
        {onReplay && (
          <>
            {` · ${t("played")}`}
            <Action icon={RotateCcw} label={t("replay")} onClick={onReplay} />
          </>
        )}
        {onBreak && (
          <div aria-live="off">
            <BreakClock link={link} />
          </div>
        )}
      </div>
      {onBreak && <ClockChips inMinutes />}
      <div class="desk-actions desk-order-actions" key={view.phase?.id}>
        <Steps back={before} />
        {!next && view.evening?.scored ? (
          <a class="button primary" href={`/report/${room.id}`} target="_blank" rel="noopener">
            <FileChartColumn size="1.25em" />
            {t("report")}
          </a>
        ) : (
          <Action
            kind="primary"
            icon={next && ArrowRight}
            label={next ? t("next", { item: nameOf(next) }) : t("over")}
            disabled={!next}
            onClick={() => step(next)}
          />
        )}
      </div>
    </>
  );
}
