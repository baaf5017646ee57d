import type { Command, View } from "../../../../protocol";
import {
  groupsEmptiedBy,
  inLobby,
  inPlay,
  people,
  seatEmptiedBy,
  seats,
} from "../../../../screens/host/roster";
import { t } from "../locales";
import { removable } from "../roster";

export const rescueWarning = (name: string) => t("warnings.careful", { name });

export function warningFor(view: View, command: Command): string | false {
  switch (command.type) {
    case "kick":
      return removable(view, seatEmptiedBy(view, command.member) ?? "") && t("warnings.seatDies");
    case "move":
      return [emptyingWarning(view, command.members), knowledgeWarning(view, command.members)]
        .filter(Boolean)
        .join(" ");
    case "merge":
    case "delete_group":
      return closingWarning(view, command.seat);
    default:
      return false;
  }
}

/** The warning that is due if any of these members has seen a role in the running game. */
export function knowledgeWarning(view: View, members: string[]): string | false {
  const knowing = members.filter((id) => view.houses?.[view.members?.[id]?.seat ?? ""]).length;
  return inPlay(view) && knowing > 0 && t("warnings.knows", { count: knowing });
}

function emptyingWarning(view: View, members: string[]): string | false {
  const emptied = groupsEmptiedBy(view, members);
  if (emptied.some(({ id }) => removable(view, id))) return t("warnings.silent");
  return inLobby(view) && emptied.some(({ id }) => view.roles?.[id]) && t("warnings.redeal");
}

function closingWarning(view: View, group: string): string | false {
  if (removable(view, group))
    return t("warnings.dies", { name: seats(view).find(({ id }) => id === group)?.name ?? "" });
  const members = people(view)
    .filter(({ seat }) => seat === group)
    .map(({ id }) => id);
  return knowledgeWarning(view, members);
}
