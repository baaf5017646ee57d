import { SkipForward } from "lucide-preact";
import type { RunningOrder } from "../../../protocol";
import { Action } from "../controls/Action";
import { useDesk } from "../useDesk";
import { t } from "./locales";
import { placeIn } from "./place";
import { Steps, useStep, whereIn } from "./Steps";
import "./OrderStrip.css";

/** Over a game's lobby, where the bar's one button starts the game: the other ways to go. */
export function OrderStrip({ order }: { order: RunningOrder }) {
  const { before, now, next } = placeIn(order);
  const step = useStep();
  return (
    <div class="desk-order-strip" key={useDesk().view.phase?.id}>
      <strong class="desk-grow">{order.on_stage ? whereIn(order) : t("outside")}</strong>
      <Steps back={order.on_stage ? before : now} />
      <Action
        kind="stacked"
        icon={SkipForward}
        label={t("skip")}
        disabled={!next}
        onClick={() => step(next)}
      />
    </div>
  );
}
