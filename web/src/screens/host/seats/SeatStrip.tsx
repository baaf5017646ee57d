import { Armchair, Hand, Hourglass } from "lucide-preact";
import { Action } from "../controls/Action";
import { hostPartIn } from "../hostPart";
import { t } from "../locales";
import { hasOwnSeat, inPlay, isAwaited, people } from "../roster";
import { useDesk } from "../useDesk";
import { bringOwnSeat } from "./useOwnSeat";
import "./SeatStrip.css";

/** The seats that are played from this page, each one tap away. */
export function SeatStrip() {
  const desk = useDesk();
  const { view } = desk;
  const secret = hostPartIn(view).secretWait?.(view);
  const guests = inPlay(view) ? people(view).filter((member) => member.phoneless) : [];
  return (
    <>
      <OwnSeatButton />
      {guests.length > 0 && (
        <section class="desk-strip desk-wide" aria-label={t("seatStrip.phoneless")}>
          <p class="desk-hint">{t("seatStrip.phoneless")}</p>
          <ul>
            {guests.map(({ id, name }) => {
              const awaited = !secret && isAwaited(view, id);
              return (
                <li key={id}>
                  <button type="button" class="button" data-awaited={awaited} onClick={() => desk.actFor(id)}>
                    {awaited ? (
                      <Hourglass size={18} role="img" aria-label={t("seatStrip.awaited")} />
                    ) : (
                      <Hand size={18} />
                    )}
                    <span>{name}</span>
                  </button>
                </li>
              );
            })}
          </ul>
        </section>
      )}
    </>
  );
}

export function OwnSeatButton() {
  const desk = useDesk();
  const view = desk.ownLink.value?.view.value;
  if (!view) return null;
  const elsewhere = !view.me && hasOwnSeat(desk.view);
  return (
    <div class="desk-own-seat desk-stack desk-wide">
      {elsewhere ? (
        <Action icon={Armchair} label={t("seatStrip.bring")} onClick={() => bringOwnSeat(desk)} />
      ) : (
        <Action
          icon={Armchair}
          label={view.me ? t("seatStrip.own") : t("seatStrip.join")}
          onClick={() => desk.sit("own")}
        />
      )}
    </div>
  );
}
