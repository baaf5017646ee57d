import { words } from "../../lang/language";
import type { Named, View } from "../../protocol";
import { counts } from "../lobby/headcount";
import { inPlay, people, removable } from "../roster";
import type { Desk } from "../useDesk";

const text = words(
  {
    move: (who: string, group?: string) => ({
      title: `${who} taşınsın mı?`,
      body: group
        ? `Yeni grup: ${group}. Taşınanlar bu grubun rolünü ve kaderini paylaşır; eski seçimleri silinir.`
        : "Taşınanlar, sen bir gruba alana kadar kenarda bekler; eski seçimleri silinir.",
      verb: "Taşı",
    }),
    moved: (who: string, group?: string) =>
      group ? `${who} artık ${group} grubunda.` : `${who} artık grupsuz.`,
    knows: (count: number): string =>
      count === 1 ? "Bu kişi önceki grubun rolünü biliyor." : "Bu kişiler önceki grubun rolünü biliyor.",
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
      body: group
        ? `New group: ${group}. Those moved share its role and its fate, and their old picks are dropped.`
        : "Those moved wait until you give them a group, and their old picks are dropped.",
      verb: "Move",
    }),
    moved: (who, group) => (group ? `${who}: now in ${group}.` : `${who}: now without a group.`),
    knows: (count) =>
      count === 1
        ? "This person knows their previous group's role."
        : "These people know their previous group's role.",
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

/** Asks first only if a role could travel with them. */
export async function move(desk: Desk, chosen: string[], group: Named | null): Promise<boolean> {
  const t = text();
  const rows = desk.view.members ?? {};
  const members = chosen.filter((id) => rows[id]?.seat !== (group?.id ?? null));
  if (!members.length) return true;
  const who = (members.length === 1 && rows[members[0] ?? ""]?.name) || counts().people(members.length);
  const command = { type: "move", members, seat: group?.id ?? null } as const;
  const warning = knowledgeWarning(desk.view, members);
  const done = await (warning
    ? desk.confirm({ ...t.move(who, group?.name), warning, command })
    : desk.order(command));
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
