import type { Named } from "../../../protocol";
import { t } from "../locales";
import { gameWarning, groupsEmptiedBy } from "../roster";
import type { Desk } from "../useDesk";
import { namesOf } from "./namesOf";

/** Asks first only if the game has a warning, or a group would be left empty. */
export async function move(desk: Desk, chosen: string[], group: Named | null): Promise<boolean> {
  const rows = desk.view.members ?? {};
  const members = chosen.filter((id) => rows[id]?.seat !== (group?.id ?? null));
  if (!members.length) return true;
  const who = namesOf(desk.view, members);
  const command = { type: "move", members, seat: group?.id ?? null } as const;
  const emptied = groupsEmptiedBy(desk.view, members).map(({ name }) => name);
  const warning = [
    emptied.length > 0 && t("groupEdits.emptied", { groups: emptied.join(", ") }),
    gameWarning(desk.view, command),
  ]
    .filter(Boolean)
    .join(" ");
  const done = await (warning
    ? desk.confirm({
        title: t("groupEdits.move.title", { who }),
        body: t("groupEdits.move.body", { group: group?.name ?? "", hasGroup: Boolean(group?.name) }),
        verb: t("groupEdits.move.verb"),
        warning,
        command,
      })
    : desk.send(command));
  if (done)
    desk.notice.value = {
      text: t("groupEdits.moved", { who, group: group?.name ?? "", hasGroup: Boolean(group?.name) }),
    };
  return done;
}

export function merge(desk: Desk, gone: Named, kept: Named): Promise<boolean> {
  const command = { type: "merge", seat: gone.id, into: kept.id } as const;
  return desk.confirm({
    title: t("groupEdits.merge.title"),
    body: t("groupEdits.merge.body", { gone: gone.name, kept: kept.name }),
    verb: t("groupEdits.merge.verb"),
    warning: gameWarning(desk.view, command),
    command,
  });
}

export function deleteGroup(desk: Desk, group: Named): Promise<boolean> {
  const command = { type: "delete_group", seat: group.id } as const;
  return desk.confirm({
    title: t("groupEdits.delete.title", { name: group.name }),
    body: t("groupEdits.delete.body"),
    verb: t("groupEdits.delete.verb"),
    warning: gameWarning(desk.view, command),
    danger: true,
    command,
  });
}
