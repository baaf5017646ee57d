import { Armchair, Hand, Hourglass } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { Action } from "../controls/Action";
import { hostPartIn } from "../hostPart";
import { hasOwnSeat, inPlay, isAwaited, people } from "../roster";
import { useDesk } from "../useDesk";
import { bringOwnSeat } from "./useOwnSeat";
import "./seats.css";

const text = words(
  {
    own: "Koltuğum",
    bring: "Koltuğumu bu telefona getir",
    join: "Adınla oyuna katıl",
    phoneless: "Telefonsuz misafirler",
    awaited: "bekleniyor",
  },
  {
    own: "My seat",
    bring: "Bring my seat to this phone",
    join: "Join by your name",
    phoneless: "Guests with no phone",
    awaited: "yet to choose",
  },
);

/** The seats that are played from this page, each one tap away. */
export function SeatStrip() {
  const t = text();
  const desk = useDesk();
  const { view } = desk;
  const secret = hostPartIn(view).secretWait?.(view);
  const guests = inPlay(view) ? people(view).filter((member) => member.phoneless) : [];
  return (
    <>
      <OwnSeatButton />
      {guests.length > 0 && (
        <section class="desk-strip desk-wide" aria-label={t.phoneless}>
          <p class="desk-hint">{t.phoneless}</p>
          <ul>
            {guests.map(({ id, name }) => {
              const awaited = !secret && isAwaited(view, id);
              return (
                <li key={id}>
                  <button type="button" class="button" data-awaited={awaited} onClick={() => desk.actFor(id)}>
                    {awaited ? <Hourglass size={18} role="img" aria-label={t.awaited} /> : <Hand size={18} />}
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
        <Action icon={Armchair} label={text().bring} onClick={() => bringOwnSeat(desk)} />
      ) : (
        <Action icon={Armchair} label={view.me ? text().own : text().join} onClick={() => desk.sit("own")} />
      )}
    </div>
  );
}
