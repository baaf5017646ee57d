import { ListPlus, Plus, Printer, Settings2, Shuffle } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { Action } from "../controls/Action";
import { inLobby, isHelper, newGroupSheet, waiting } from "../roster";
import { GroupRulesSheet } from "../settings/GroupRulesSheet";
import { useDesk } from "../useDesk";
import { MakeGroupsSheet } from "./MakeGroupsSheet";
import { ScatterSheet } from "./ScatterSheet";
import "./people.css";

const text = words(
  {
    make: "Listeden grup kur",
    scatter: "Gruplara rastgele dağıt",
    add: "Yeni grup aç",
    cards: "Masa kartları",
    rules: "Grup kuralları",
  },
  {
    make: "Make groups from a list",
    scatter: "Scatter into groups",
    add: "Open a new group",
    cards: "Table cards",
    rules: "Group rules",
  },
);

export function GroupTools() {
  const t = text();
  const desk = useDesk();
  const { view } = desk;
  const NewGroup = newGroupSheet(view);
  const add = () => NewGroup && desk.open(<NewGroup members={waiting(view).map((member) => member.id)} />);
  return (
    <div class="desk-tools">
      <Action icon={ListPlus} label={t.make} onClick={() => desk.open(<MakeGroupsSheet />)} />
      {inLobby(view) && !isHelper(view) && (
        <Action
          icon={Shuffle}
          label={t.scatter}
          disabled={!view.headcount}
          onClick={() => desk.open(<ScatterSheet />)}
        />
      )}
      {NewGroup && <Action icon={Plus} label={t.add} onClick={add} />}
      <a class="button" href={`/host/${desk.room.code}/cards`} target="_blank" rel="noopener">
        <Printer size="1.25em" />
        {t.cards}
      </a>
      {!isHelper(view) && (
        <Action icon={Settings2} label={t.rules} onClick={() => desk.open(<GroupRulesSheet />)} />
      )}
    </div>
  );
}
