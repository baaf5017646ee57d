import { byName } from "../lang/names";
import type { Command, House, MemberRow, SeatRow, View } from "../protocol";
import { asQuiz } from "../quiz/view";

export const MOST_GROUPS = 200;

export const inLobby = (view: View) => view.phase?.name === "lobby";

export const inPlay = (view: View) => !inLobby(view) && view.phase?.name !== "final";

export const inQuiz = (view: View) => view.room?.game === "quiz";

/** Whether seats hold roles just now. */
export const inVampirGame = (view: View) => inPlay(view) && !inQuiz(view);

/** A floor helper mends names, groups and phones, and the room refuses them everything else. */
export const isHelper = (view: View) => view.post?.duty === "helper";

/** Then no desk is told a secret. */
export const hostPlays = (view: View) => view.customs?.host_plays === true;

export const hasOwnSeat = (view: View) => view.members?.[view.post?.member ?? ""]?.kicked === false;

export const isAwaited = (view: View, member: string) =>
  view.awaited?.[member] === true || asQuiz(view).answered?.[member] === false;

export function mayActFor(view: View, member: string): boolean {
  const row = view.members?.[member];
  return row?.kicked === false && !isHelper(view) && (row.phoneless === true || !hostPlays(view));
}

/** Whoever replaces a phone could hold the new one, and so read its role. */
export const mayRescue = (view: View, member: string) =>
  !inVampirGame(view) ||
  view.post?.member === member ||
  (isHelper(view) ? !view.members?.[member]?.phoneless : !hostPlays(view));

/** Bringing a group into the game means choosing its role. */
export const mayAddGroup = (view: View) => inVampirGame(view) && !isHelper(view) && !hostPlays(view);

/** Everyone who is in the room, by name. */
export const people = (view: View): MemberRow[] =>
  Object.values(view.members ?? {})
    .filter((member) => !member.kicked)
    .sort(byName);

/** Those with no group yet. */
export const waiting = (view: View): MemberRow[] => people(view).filter((member) => !member.seat);

/** Under the names that they were given, even where the stage shows an alias. */
export const seats = (view: View): SeatRow[] =>
  Object.values(view.seats ?? {})
    .map((seat) => ({ ...seat, name: view.veiled?.[seat.id]?.name ?? seat.name }))
    .sort(byName);

/** The seats that would get a role. */
export const occupied = (view: View): SeatRow[] => seats(view).filter((seat) => seat.size > 0);

export const houses = (view: View): House[] => Object.values(view.houses ?? {}).sort(byName);

export const living = (view: View): House[] => houses(view).filter((house) => house.alive);

/** Whether taking this seat out would change the running game. A dead Hunter counts until he has shot. */
export const removable = (view: View, seat: string) =>
  inPlay(view) && (view.houses?.[seat]?.alive === true || view.phase?.shooter?.id === seat);

export const revealable = (view: View, house: House) =>
  inPlay(view) && view.setup?.rules.reveal === "moderator" && !house.alive && !house.role;

/** Whether the command would end the game on the spot. */
export const endsTheGame = (view: View, command: Command) =>
  command.type === "add_group"
    ? command.role === "vampire" && view.tipping?.new_vampire === true
    : view.tipping?.removals.includes(seatTakenOut(view, command) ?? "") === true;

/** A playing host is not told which removals end the game, so any of them might. */
export const mightEndTheGame = (view: View, command: Command) =>
  hostPlays(view) && removable(view, seatTakenOut(view, command) ?? "");

function seatTakenOut(view: View, command: Command): string | undefined {
  switch (command.type) {
    case "remove_seat":
    case "delete_group":
    case "merge":
      return command.seat;
    case "kick":
      return seatEmptiedBy(view, command.member);
    default:
      return undefined;
  }
}

/** The seat that would be left with nobody if this member went. */
export function seatEmptiedBy(view: View, member: string): string | undefined {
  const seat = view.seats?.[view.members?.[member]?.seat ?? ""];
  return seat?.size === 1 ? seat.id : undefined;
}
