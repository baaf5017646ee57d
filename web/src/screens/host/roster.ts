import { byName } from "../../platform/i18n/names";
import type { AnyView } from "../../platform/net/view";
import type { Command, MemberRow, SeatRow } from "../../protocol";
import { hostPartIn } from "./hostPart";

export const inLobby = (view: AnyView) => view.phase?.name === "lobby";

export const inPlay = (view: AnyView) => !inLobby(view) && view.phase?.name !== "final";

/** A floor helper mends names, groups and phones, and the room refuses them everything else. */
export const isHelper = (view: AnyView) => view.post?.duty === "helper";

/** Then no desk is told a secret. */
export const hostPlays = (view: AnyView) => view.customs?.host_plays === true;

/** Then the host's place is their seat, and not the desk. */
export const onlyPlays = (view: AnyView) => hostPlays(view) && hostPartIn(view).runsItself?.(view) === true;

export const hasOwnSeat = (view: AnyView) => view.members?.[view.post?.member ?? ""]?.kicked === false;

export const isAwaited = (view: AnyView, member: string) =>
  hostPartIn(view).isAwaited?.(view, member) === true;

export function mayActFor(view: AnyView, member: string): boolean {
  const row = view.members?.[member];
  return row?.kicked === false && !isHelper(view) && (row.phoneless === true || !hostPlays(view));
}

/** Whoever replaces a phone could hold the new one, and so read its secrets. */
export const mayRescue = (view: AnyView, member: string) =>
  !hostPartIn(view).phonesHoldSecrets?.(view) ||
  view.post?.member === member ||
  (isHelper(view) ? !view.members?.[member]?.phoneless : !hostPlays(view));

/** Everyone who is in the room, by name. */
export const people = (view: AnyView): MemberRow[] =>
  Object.values(view.members ?? {})
    .filter((member) => !member.kicked)
    .sort(byName);

/** Those with no group yet. */
export const waiting = (view: AnyView): MemberRow[] => people(view).filter((member) => !member.seat);

/** Under the names that they were given, even where the stage shows an alias. */
export const seats = (view: AnyView): SeatRow[] =>
  Object.values(view.seats ?? {})
    .map((seat) => ({ ...seat, name: view.veiled?.[seat.id]?.name ?? seat.name }))
    .sort(byName);

/** The seats that would play. */
export const occupied = (view: AnyView): SeatRow[] => seats(view).filter((seat) => seat.size > 0);

/** The seat that would be left with nobody if this member went. */
export function seatEmptiedBy(view: AnyView, member: string): string | undefined {
  const seat = view.seats?.[view.members?.[member]?.seat ?? ""];
  return seat?.size === 1 ? seat.id : undefined;
}

/** The groups that would be left with nobody if these members went. */
export function groupsEmptiedBy(view: AnyView, members: string[]): SeatRow[] {
  const leaving = (seat: string) => members.filter((id) => view.members?.[id]?.seat === seat).length;
  return seats(view).filter(({ id, size }) => size > 0 && leaving(id) === size);
}

/** The game's sheet for bringing a group in, if this desk may do so now. */
export function newGroupSheet(view: AnyView) {
  const { newGroup } = hostPartIn(view);
  return newGroup?.allowed(view) ? newGroup.Sheet : undefined;
}

export const gameWarning = (view: AnyView, command: Command) => hostPartIn(view).warningFor?.(view, command);
