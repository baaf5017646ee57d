import { useEffect } from "preact/hooks";
import type { Link } from "../../platform/net/link";
import { Lazy } from "../../platform/ui/Lazy";
import type { RoomCard } from "../../protocol";
import { Asleep, Replaced } from "./join/Closed";
import { Connecting } from "./join/Door";
import { JoinForm } from "./join/JoinForm";
import { rememberRoom } from "./join/lastRoom";
import { TurnedAway } from "./join/TurnedAway";
import { TableCard } from "./lobby/TableCard";
import { loadSeated, preloadSeat } from "./parts";
import { HandoverBar } from "./tokens/Handover";
import type { SeatTokens } from "./tokens/SeatTokens";
import "./Guest.css";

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
      {seated && <TableCard {...seated} />}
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
