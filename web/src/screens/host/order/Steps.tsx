import { ArrowLeft, ListVideo } from "lucide-preact";
import type { RunningOrder, ShowRow } from "../../../protocol";
import { Action } from "../controls/Action";
import { DeskSheet } from "../overlays/DeskSheet";
import { useDesk } from "../useDesk";
import { nameOf } from "./items";
import { t } from "./locales";
import { OrderList } from "./OrderList";
import { placeIn } from "./place";

/** It names the phase that its button was drawn in, so two taps or two hosts take one step. */
export function useStep() {
  const desk = useDesk();
  const phase = desk.view.phase?.id;
  return (to: ShowRow | undefined) => to && desk.send({ type: "step_show", to: to.id }, phase);
}

export function whereIn(order: RunningOrder) {
  const { place, now } = placeIn(order);
  return now && `${place + 1}/${order.items.length} · ${nameOf(now)}`;
}

/** The way back, and the whole order. */
export function Steps({ back }: { back: ShowRow | undefined }) {
  const desk = useDesk();
  const step = useStep();
  const whole = () =>
    desk.open(
      <DeskSheet title={t("title")}>
        <OrderList />
      </DeskSheet>,
    );
  return (
    <>
      <Action kind="stacked" icon={ArrowLeft} label={t("back")} disabled={!back} onClick={() => step(back)} />
      <Action kind="stacked" icon={ListVideo} label={t("title")} onClick={whole} />
    </>
  );
}
