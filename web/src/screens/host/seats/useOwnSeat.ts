import { useEffect, useRef } from "preact/hooks";
import { tokenFor } from "../../../platform/net/link";
import { randomId, remember } from "../../../platform/net/storage";
import { hasOwnSeat, hostPlays, inLobby, inPlay, isHelper, onlyPlays } from "../roster";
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

  // With nothing to run, the page opens at the seat, and goes there as each game begins.
  const playing = inPlay(desk.view);
  const idle = onlyPlays(desk.view);
  const opening = useRef(true);
  const own = desk.ownLink.value?.view.value;
  const here = Boolean(own?.me);
  useEffect(() => {
    if (!plays) opening.current = false;
    if (!own) return;
    const free = desk.view.post?.duty === "owner" && inLobby(desk.view) && !hasOwnSeat(desk.view);
    if (idle && (opening.current || playing) && (here || free)) desk.sit("own");
    opening.current = false;
  }, [playing, idle, Boolean(own)]);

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
