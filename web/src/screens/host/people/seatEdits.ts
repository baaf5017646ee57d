import type { MemberRow } from "../../../protocol";
import { t } from "../locales";
import { gameWarning } from "../roster";
import type { Desk } from "../useDesk";

export async function kick(desk: Desk, { id, name }: MemberRow): Promise<boolean> {
  const command = { type: "kick", member: id } as const;
  const done = await desk.confirm({
    title: t("seatEdits.kick.title", { name }),
    body: t("seatEdits.kick.body"),
    verb: t("seatEdits.kick.verb"),
    warning: gameWarning(desk.view, command),
    danger: true,
    command,
  });
  if (done)
    desk.notice.value = { text: t("seatEdits.kicked", { name }), undo: { type: "readmit", member: id } };
  return done;
}
