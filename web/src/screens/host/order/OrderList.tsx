import { Check } from "lucide-preact";
import type { ShowRow } from "../../../protocol";
import { times } from "../../standings/scores";
import { Action } from "../controls/Action";
import { inPlay } from "../roster";
import { useDesk } from "../useDesk";
import { iconOf, nameOf } from "./items";
import { t } from "./locales";
import "./OrderList.css";

const factsOf = ({ label, minutes, weight = 1 }: ShowRow) =>
  [label, minutes && t("minutes", { minutes }), weight !== 1 && times(weight)].filter(Boolean).join(" · ");

/** The whole running order. Between games the host may go to any item. */
export function OrderList() {
  const desk = useDesk();
  const { running_order: order, phase } = desk.view;
  const playing = inPlay(desk.view);
  return (
    <>
      <ol class="desk-rows desk-order">
        {order?.items.map((item) => {
          const Icon = item.played ? Check : iconOf(item);
          const now = item.id === order.at;
          return (
            <li key={item.id} class="desk-row" aria-current={now && "step"}>
              <Icon size={22} />
              <span class="desk-grow">
                {nameOf(item)} {now && <b>{t("now")}</b>}
                <span class="desk-hint">
                  {[item.played && t("played"), factsOf(item)].filter(Boolean).join(" · ")}
                </span>
              </span>
              {!playing && (
                <Action
                  label={now ? t("again") : t("go")}
                  about={nameOf(item)}
                  onClick={() => desk.closeAfter(desk.send({ type: "step_show", to: item.id }, phase?.id))}
                />
              )}
            </li>
          );
        })}
      </ol>
      {playing && <p class="desk-hint">{t("playing")}</p>}
    </>
  );
}
