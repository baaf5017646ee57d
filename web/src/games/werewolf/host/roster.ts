import { byName } from "../../../platform/i18n/names";
import type { Command, House, View } from "../../../protocol";
import { hostPlays, inPlay, isHelper, seatEmptiedBy } from "../../../screens/host/roster";
import { ROLES } from "../constants";

/** Bringing a group into the game means choosing its role. */
export const mayAddGroup = (view: View) => inPlay(view) && !isHelper(view) && !hostPlays(view);

export const houses = (view: View): House[] => Object.values(view.houses ?? {}).sort(byName);

export const living = (view: View): House[] => houses(view).filter((house) => house.alive);

/** Whether taking this seat out would change the running game. A dead Hunter counts until he has shot. */
export const removable = (view: View, seat: string) =>
  inPlay(view) && (view.houses?.[seat]?.alive === true || view.phase?.shooter?.id === seat);

/** Whether the game that is being played, or else the next one, has no moderator. */
export const runsItself = (view: View) => (view.plan?.setup ?? view.setup)?.rules.autopilot === true;

const justAnotherPlayer = (view: View) => runsItself(view) && hostPlays(view);

const onTrial = ({ phase }: View, seat: string) =>
  phase?.accused?.id === seat && ["defence", "vote", "revote"].includes(phase.name);

export const mayRemove = (view: View, seat: string) =>
  removable(view, seat) && !(justAnotherPlayer(view) && onTrial(view, seat));

export const revealable = (view: View, house: House) =>
  inPlay(view) &&
  !justAnotherPlayer(view) &&
  view.setup?.rules.reveal === "moderator" &&
  !house.alive &&
  !house.role;

/** Whether the command would end the game on the spot. */
export const endsTheGame = (view: View, command: Command) =>
  command.type === "add_group"
    ? ROLES[command.role].side === "vampire" && view.tipping?.new_vampire === true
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
