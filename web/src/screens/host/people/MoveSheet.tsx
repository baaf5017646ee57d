import { Plus, UserMinus } from "lucide-preact";
import type { Named } from "../../../protocol";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { newGroupSheet, seats } from "../roster";
import { useDesk } from "../useDesk";
import { GroupRows } from "./GroupRows";
import { move } from "./groupEdits";
import { namesOf } from "./namesOf";

export function MoveSheet({ members, onDone }: { members: string[]; onDone(): void }) {
  const desk = useDesk();
  const groups = seats(desk.view);
  const seated = members.some((id) => desk.view.members?.[id]?.seat);
  const moveTo = async (group: Named | null) =>
    (await desk.closeAfter(move(desk, members, group))) && onDone();
  const NewGroup = newGroupSheet(desk.view);
  const add = () => NewGroup && desk.open(<NewGroup members={members} onDone={onDone} />);

  const footer = (seated || NewGroup) && (
    <>
      {seated && <Action icon={UserMinus} label={t("moveSheet.out")} onClick={() => moveTo(null)} />}
      {NewGroup && <Action icon={Plus} label={t("moveSheet.add")} onClick={add} />}
    </>
  );
  return (
    <DeskSheet tall title={t("moveSheet.title")} footer={footer}>
      <p>{t("moveSheet.who", { names: namesOf(desk.view, members) })}</p>
      {groups.length ? <GroupRows groups={groups} onPick={moveTo} /> : <p>{t("moveSheet.none")}</p>}
    </DeskSheet>
  );
}
