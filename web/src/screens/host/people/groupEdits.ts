import { words } from "../../../platform/i18n/language";
import type { Named, View } from "../../../protocol";
import { inLobby, inPlay, people, removable, seats } from "../roster";
import type { Desk } from "../useDesk";
import { namesOf } from "./namesOf";

const text = words(
  {
    move: (who: string, group?: string) => ({
      title: `${who} taşınsın mı?`,
      body: group ? `Yeni grup: ${group}.` : "Taşınanlar, sen bir gruba alana kadar kenarda bekler.",
      verb: "Taşı",
    }),
    emptied: (groups: string) => `${groups} boş kalır.`,
    silent: "Boş grup oyunda kalır ama seçim yapamaz, oy veremez.",
    redeal: "Rolleri yeniden dağıtman gerekir.",
    moved: (who: string, group?: string) =>
      group ? `${who} artık ${group} grubunda.` : `${who} artık grupsuz.`,
    knows: (count: number): string =>
      `${count === 1 ? "Bu kişi" : "Bu kişiler"} önceki grubun rolünü biliyor. Eski seçimler silinir.`,
    merge: (gone: string, kept: string) => ({
      title: "Gruplar birleştirilsin mi?",
      body: `${gone} kapanır; üyeleri ${kept} grubuna geçer.`,
      verb: "Birleştir",
    }),
    delete: (name: string) => ({
      title: `${name} silinsin mi?`,
      body: "Üyeleri odada kalır ve yeni bir grup bekler.",
      verb: "Grubu sil",
    }),
    dies: (name: string) => `${name} oyundan çıkmış sayılır. Üyeleri bu grubun rolünü biliyor.`,
  },
  {
    move: (who, group) => ({
      title: `Move ${who}?`,
      body: group ? `New group: ${group}.` : "Those moved wait until you give them a group.",
      verb: "Move",
    }),
    emptied: (groups) => `This leaves nobody in ${groups}.`,
    silent: "An empty group stays in the game, but cannot pick or vote.",
    redeal: "You will have to deal the roles again.",
    moved: (who, group) => (group ? `${who}: now in ${group}.` : `${who}: now without a group.`),
    knows: (count) =>
      count === 1
        ? "This person knows their previous group's role. Their old pick is dropped."
        : "These people know their previous group's role. Their old picks are dropped.",
    merge: (gone, kept) => ({
      title: "Merge the groups?",
      body: `${gone} closes, and its members go to ${kept}.`,
      verb: "Merge",
    }),
    delete: (name) => ({
      title: `Delete ${name}?`,
      body: "Its members stay in the room and wait for a new group.",
      verb: "Delete the group",
    }),
    dies: (name) => `${name} counts as removed from the game. Its members know its role.`,
  },
);

/** The warning that is due if any of these members has seen a role in the running game. */
export function knowledgeWarning(view: View, members: string[]): string | false {
  const knowing = members.filter((id) => view.houses?.[view.members?.[id]?.seat ?? ""]).length;
  return inPlay(view) && knowing > 0 && text().knows(knowing);
}

function emptyingWarning(view: View, members: string[]): string | false {
  const leaving = (seat: string) => members.filter((id) => view.members?.[id]?.seat === seat).length;
  const emptied = seats(view).filter(({ id, size }) => size > 0 && leaving(id) === size);
  if (!emptied.length) return false;
  const t = text();
  const silent = emptied.some(({ id }) => removable(view, id)) && t.silent;
  const redeal = inLobby(view) && emptied.some(({ id }) => view.roles?.[id]) && t.redeal;
  return [t.emptied(emptied.map(({ name }) => name).join(", ")), silent || redeal || ""].join(" ").trim();
}

/** Asks first only if a role could travel with them, or a group would be left empty. */
export async function move(desk: Desk, chosen: string[], group: Named | null): Promise<boolean> {
  const t = text();
  const rows = desk.view.members ?? {};
  const members = chosen.filter((id) => rows[id]?.seat !== (group?.id ?? null));
  if (!members.length) return true;
  const who = namesOf(desk.view, members);
  const command = { type: "move", members, seat: group?.id ?? null } as const;
  const warning = [emptyingWarning(desk.view, members), knowledgeWarning(desk.view, members)]
    .filter(Boolean)
    .join(" ");
  const done = await (warning
    ? desk.confirm({ ...t.move(who, group?.name), warning, command })
    : desk.send(command));
  if (done) desk.notice.value = { text: t.moved(who, group?.name) };
  return done;
}

function closingWarning(view: View, group: Named): string | false {
  if (removable(view, group.id)) return text().dies(group.name);
  const members = people(view).filter(({ seat }) => seat === group.id);
  return knowledgeWarning(
    view,
    members.map(({ id }) => id),
  );
}

export const merge = (desk: Desk, gone: Named, kept: Named) =>
  desk.confirm({
    ...text().merge(gone.name, kept.name),
    warning: closingWarning(desk.view, gone),
    command: { type: "merge", seat: gone.id, into: kept.id },
  });

export const deleteGroup = (desk: Desk, group: Named) =>
  desk.confirm({
    ...text().delete(group.name),
    warning: closingWarning(desk.view, group),
    danger: true,
    command: { type: "delete_group", seat: group.id },
  });
