import { useEffect } from "preact/hooks";
import { withTexts } from "../../platform/i18n/loading";
import type { Link } from "../../platform/net/link";
import type { AnyView } from "../../platform/net/view";
import { Lazy } from "../../platform/ui/Lazy";
import type { RoomCard } from "../../protocol";
import { Asleep, Replaced } from "./join/Closed";
import { Connecting } from "./join/Door";
import { JoinForm } from "./join/JoinForm";
import { rememberRoom } from "./join/lastRoom";
import { TurnedAway } from "./join/TurnedAway";
import { loadSlide, phoneFor } from "./parts";
import { HandoverBar } from "./tokens/Handover";
import type { SeatTokens } from "./tokens/SeatTokens";
import "./Guest.css";

/** Nobody needs them at the door, whose first load has a limit. */
const loadSeated = () =>
  Promise.all([import("./Seated"), import("./lobby/TableCard")]).then(([seat, card]) => ({
    ...seat,
    ...card,
  }));

/** Fetches at once all that a member's screen would ask for in turn. */
const preloadSeat = (view: AnyView) =>
  withTexts(Promise.all([loadSeated(), view.slide ? loadSlide() : phoneFor(view)()])).catch(() => null);

/** The screen of the guest who holds the phone, from the door to their seat. */
export function Guest({ tokens, token, room }: { tokens: SeatTokens; token: string; room: RoomCard }) {
  const link = tokens.linkOf(token);
  const view = link.view.value;
  const me = view?.me;
  const seated = view && me && !me.kicked && !link.refusal.value && { link, view, me, room };
  const shared = tokens.guests.value.some((guest) => guest.token !== token);
  const member = Boolean(me);
  useEffect(() => {
    if (!member || !view) return;
    rememberRoom(room);
    preloadSeat(view);
  }, [member, room]);
  return (
    <div class="guest" data-framed={shared || Boolean(seated)}>
      {shared && <HandoverBar name={me?.name} onPass={() => tokens.pass(token)} />}
      {seated && <Lazy load={loadSeated}>{({ TableCard }) => <TableCard {...seated} />}</Lazy>}
      <div class="guest-screen">
        {seated ? (
          <Lazy load={loadSeated}>{({ Seated }) => <Seated {...seated} />}</Lazy>
        ) : (
          <Admission link={link} room={room} onAfresh={() => tokens.renew(token)} />
        )}
      </div>
    </div>
  );
}

function Admission({ link, room, onAfresh }: { link: Link; room: RoomCard; onAfresh(): void }) {
  const view = link.view.value;
  const refusal = link.refusal.value ?? (view?.me?.kicked ? "kicked" : null);
  if (refusal) return <TurnedAway refusal={refusal} />;
  if (!view) return <Connecting />;
  if (view.replaced) return <Replaced onAfresh={onAfresh} />;
  if (view.room?.dormant) return <Asleep />;
  // Two hundred guests scan the code at once, so the game itself arrives while each types a name.
  return <JoinForm link={link} code={room.code} onTyping={() => preloadSeat(view)} />;
}
