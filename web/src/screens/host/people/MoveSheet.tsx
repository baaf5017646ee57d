import { Plus, UserMinus } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import type { Named } from "../../../protocol";
import { Action } from "../controls/Action";
import { DeskSheet } from "../overlays/DeskSheet";
import { newGroupSheet, seats } from "../roster";
import { useDesk } from "../useDesk";
import { GroupRows } from "./GroupRows";
import { move } from "./groupEdits";
import { namesOf } from "./namesOf";

const text = words(
  {
    title: "Hangi gruba?",
    who: (names: string) => `Taşınacak: ${names}.`,
    none: "Henüz grup yok. Önce bir grup kur.",
    out: "Grupsuz bırak",
    add: "Yeni grup aç",
  },
  {
    title: "To which group?",
    who: (names) => `Moving ${names}.`,
    none: "There is no group yet. Make one first.",
    out: "No group",
    add: "Open a new group",
  },
);

export function MoveSheet({ members, onDone }: { members: string[]; onDone(): void }) {
  const t = text();
  const desk = useDesk();
  const groups = seats(desk.view);
  const seated = members.some((id) => desk.view.members?.[id]?.seat);
  const moveTo = async (group: Named | null) =>
    (await desk.closeAfter(move(desk, members, group))) && onDone();
  const NewGroup = newGroupSheet(desk.view);
  const add = () => NewGroup && desk.open(<NewGroup members={members} onDone={onDone} />);

  const footer = (seated || NewGroup) && (
    <>
      {seated && <Action icon={UserMinus} label={t.out} onClick={() => moveTo(null)} />}
      {NewGroup && <Action icon={Plus} label={t.add} onClick={add} />}
    </>
  );
  return (
    <DeskSheet tall title={t.title} footer={footer}>
      <p>{t.who(namesOf(desk.view, members))}</p>
      {groups.length ? <GroupRows groups={groups} onPick={moveTo} /> : <p>{t.none}</p>}
    </DeskSheet>
  );
}
