import { words } from "../../../platform/i18n/language";
import type { Named } from "../../../protocol";
import { gameWarning, groupsEmptiedBy } from "../roster";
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
    moved: (who: string, group?: string) =>
      group ? `${who} artık ${group} grubunda.` : `${who} artık grupsuz.`,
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
  },
  {
    move: (who, group) => ({
      title: `Move ${who}?`,
      body: group ? `New group: ${group}.` : "Those moved wait until you give them a group.",
      verb: "Move",
    }),
    emptied: (groups) => `This leaves nobody in ${groups}.`,
    moved: (who, group) => (group ? `${who}: now in ${group}.` : `${who}: now without a group.`),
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
  },
);

/** Asks first only if the game has a warning, or a group would be left empty. */
export async function move(desk: Desk, chosen: string[], group: Named | null): Promise<boolean> {
  const t = text();
  const rows = desk.view.members ?? {};
  const members = chosen.filter((id) => rows[id]?.seat !== (group?.id ?? null));
  if (!members.length) return true;
  const who = namesOf(desk.view, members);
  const command = { type: "move", members, seat: group?.id ?? null } as const;
  const emptied = groupsEmptiedBy(desk.view, members).map(({ name }) => name);
  const warning = [emptied.length > 0 && t.emptied(emptied.join(", ")), gameWarning(desk.view, command)]
    .filter(Boolean)
    .join(" ");
  const done = await (warning
    ? desk.confirm({ ...t.move(who, group?.name), warning, command })
    : desk.send(command));
  if (done) desk.notice.value = { text: t.moved(who, group?.name) };
  return done;
}

export function merge(desk: Desk, gone: Named, kept: Named): Promise<boolean> {
  const command = { type: "merge", seat: gone.id, into: kept.id } as const;
  return desk.confirm({
    ...text().merge(gone.name, kept.name),
    warning: gameWarning(desk.view, command),
    command,
  });
}

export function deleteGroup(desk: Desk, group: Named): Promise<boolean> {
  const command = { type: "delete_group", seat: group.id } as const;
  return desk.confirm({
    ...text().delete(group.name),
    warning: gameWarning(desk.view, command),
    danger: true,
    command,
  });
}
