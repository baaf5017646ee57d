import { useEffect } from "preact/hooks";
import { tokenFor } from "../../../platform/net/link";
import { randomId, remember } from "../../../platform/net/storage";
import { hasOwnSeat, hostPlays, isHelper } from "../roster";
import { type Desk, useDesk } from "../useDesk";
import { SeatLink } from "./SeatLink";

/** Keeps a playing host's own link open, so that they count as present while they look at the desk. */
export function useOwnSeat(): void {
  const desk = useDesk();
  const plays = hostPlays(desk.view) && !isHelper(desk.view);
  useEffect(() => {
    if (!plays) return;
    const link = new SeatLink(desk.room.id, "player");
    desk.ownLink.value = link;
    return () => {
      link.leave();
      desk.ownLink.value = null;
      if (desk.seat.peek() === "own") desk.sit(null);
    };
  }, [plays, desk]);

  // The room learns which guest the host is, so that they can take their seat to another phone.
  const untied = desk.ownLink.value?.view.value?.me?.kicked === false && !hasOwnSeat(desk.view);
  useEffect(() => {
    if (untied) desk.link.send({ type: "take_own_seat", token: tokenFor(desk.room.id) });
  }, [untied, desk]);
}

/** Moves a playing host's seat to this phone. A key that the room has ended must be replaced first. */
export async function bringOwnSeat(desk: Desk): Promise<void> {
  const ended = desk.ownLink.peek()?.view.peek()?.replaced;
  if (ended) remember(`token:${desk.room.id}`, randomId(16));
  const done = await desk.send({ type: "take_own_seat", token: tokenFor(desk.room.id) });
  if (ended) location.reload();
  else if (done) desk.sit("own");
}
