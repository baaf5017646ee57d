import { ListPlus, Plus, Printer, Settings2, Shuffle } from "lucide-preact";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { inLobby, isHelper, newGroupSheet, waiting } from "../roster";
import { GroupRulesSheet } from "../settings/GroupRulesSheet";
import { useDesk } from "../useDesk";
import { MakeGroupsSheet } from "./MakeGroupsSheet";
import { ScatterSheet } from "./ScatterSheet";

export function GroupTools() {
  const desk = useDesk();
  const { view } = desk;
  const NewGroup = newGroupSheet(view);
  const add = () => NewGroup && desk.open(<NewGroup members={waiting(view).map((member) => member.id)} />);
  return (
    <div class="desk-tools">
      <Action icon={ListPlus} label={t("groupTools.make")} onClick={() => desk.open(<MakeGroupsSheet />)} />
      {inLobby(view) && !isHelper(view) && (
        <Action
          icon={Shuffle}
          label={t("groupTools.scatter")}
          disabled={!view.headcount}
          onClick={() => desk.open(<ScatterSheet />)}
        />
      )}
      {NewGroup && <Action icon={Plus} label={t("groupTools.add")} onClick={add} />}
      <a class="button" href={`/host/${desk.room.code}/cards`} target="_blank" rel="noopener">
        <Printer size="1.25em" />
        {t("groupTools.cards")}
      </a>
      {!isHelper(view) && (
        <Action
          icon={Settings2}
          label={t("groupTools.rules")}
          onClick={() => desk.open(<GroupRulesSheet />)}
        />
      )}
    </div>
  );
}
