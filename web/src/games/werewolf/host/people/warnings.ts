import { words } from "../../../../platform/i18n/language";
import type { Command, View } from "../../../../protocol";
import {
  groupsEmptiedBy,
  inLobby,
  inPlay,
  people,
  seatEmptiedBy,
  seats,
} from "../../../../screens/host/roster";
import { removable } from "../roster";

const text = words(
  {
    silent: "Boş grup oyunda kalır ama seçim yapamaz, oy veremez.",
    redeal: "Rolleri yeniden dağıtman gerekir.",
    knows: (count: number): string =>
      `${count === 1 ? "Bu kişi" : "Bu kişiler"} önceki grubun rolünü biliyor. Eski seçimler silinir.`,
    dies: (name: string) => `${name} oyundan çıkmış sayılır. Üyeleri bu grubun rolünü biliyor.`,
    seatDies: "Koltuğu boşalacağı için bu oyunda ölmüş sayılır; geri alsan da dirilmez.",
    careful: (name: string) => `Okutan kişi rolü de görür. Yalnızca ona göster: ${name}.`,
  },
  {
    silent: "An empty group stays in the game, but cannot pick or vote.",
    redeal: "You will have to deal the roles again.",
    knows: (count) =>
      count === 1
        ? "This person knows their previous group's role. Their old pick is dropped."
        : "These people know their previous group's role. Their old picks are dropped.",
    dies: (name) => `${name} counts as removed from the game. Its members know its role.`,
    seatDies: "Their seat is left empty, so it counts as dead in this game, even if you let them back.",
    careful: (name) => `Whoever scans this sees the role too. Show it only to ${name}.`,
  },
);

export const rescueWarning = (name: string) => text().careful(name);

export function warningFor(view: View, command: Command): string | false {
  switch (command.type) {
    case "kick":
      return removable(view, seatEmptiedBy(view, command.member) ?? "") && text().seatDies;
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
  return inPlay(view) && knowing > 0 && text().knows(knowing);
}

function emptyingWarning(view: View, members: string[]): string | false {
  const emptied = groupsEmptiedBy(view, members);
  if (emptied.some(({ id }) => removable(view, id))) return text().silent;
  return inLobby(view) && emptied.some(({ id }) => view.roles?.[id]) && text().redeal;
}

function closingWarning(view: View, group: string): string | false {
  if (removable(view, group)) return text().dies(seats(view).find(({ id }) => id === group)?.name ?? "");
  const members = people(view)
    .filter(({ seat }) => seat === group)
    .map(({ id }) => id);
  return knowledgeWarning(view, members);
}
