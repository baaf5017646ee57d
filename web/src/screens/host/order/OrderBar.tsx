import { ArrowLeft, ArrowRight, ListVideo } from "lucide-preact";
import type { RunningOrder } from "../../../protocol";
import { BreakClock } from "../../slides/BreakClock";
import { Action } from "../controls/Action";
import { DeskSheet } from "../overlays/DeskSheet";
import { ClockChips } from "../play/ClockChips";
import { useDesk } from "../useDesk";
import { nameOf } from "./items";
import { t } from "./locales";
import { OrderList } from "./OrderList";
import { placeIn } from "./place";
import "./OrderBar.css";

/** During a slide and after a game: the one button that moves the show on. */
export function OrderBar({ order }: { order: RunningOrder }) {
  const desk = useDesk();
  const { view } = desk;
  const { place, now, next } = placeIn(order);
  const before = order.items[place - 1];
  const step = (to: string) => desk.send({ type: "step_show", to }, view.phase?.id);
  const whole = () =>
    desk.open(
      <DeskSheet title={t("title")}>
        <OrderList />
      </DeskSheet>,
    );
  return (
    <>
      <div class="desk-status desk-order-now" role="status">
        {now && `${place + 1}/${order.items.length} · ${nameOf(now)}`}
        {view.slide && view.clock && (
          <div aria-live="off">
            <BreakClock link={desk.link} />
          </div>
        )}
      </div>
      {view.slide && view.clock && <ClockChips />}
      <div class="desk-actions desk-order-actions" key={view.phase?.id}>
        <Action
          kind="stacked"
          icon={ArrowLeft}
          label={t("back")}
          disabled={!before}
          onClick={() => before && step(before.id)}
        />
        <Action kind="stacked" icon={ListVideo} label={t("title")} onClick={whole} />
        <Action
          kind="primary"
          icon={next && ArrowRight}
          label={next ? t("next", { item: nameOf(next) }) : t("over")}
          disabled={!next}
          onClick={() => next && step(next.id)}
        />
      </div>
    </>
  );
}
