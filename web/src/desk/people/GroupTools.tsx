import { ListPlus, Plus, Shuffle } from "lucide-preact";
import { words } from "../../lang/language";
import { Action } from "../controls/Action";
import { inLobby, inPlay, waiting } from "../roster";
import { useDesk } from "../useDesk";
import { MakeGroupsSheet } from "./MakeGroupsSheet";
import { NewGroupSheet } from "./NewGroupSheet";
import { ScatterSheet } from "./ScatterSheet";
import "./people.css";

const text = words(
  { make: "Listeden grup kur", scatter: "Gruplara rastgele dağıt", add: "Yeni grup aç" },
  { make: "Make groups from a list", scatter: "Scatter into groups", add: "Open a new group" },
);

export function GroupTools() {
  const t = text();
  const desk = useDesk();
  const { view } = desk;
  const add = () => desk.open(<NewGroupSheet members={waiting(view).map((member) => member.id)} />);
  return (
    <div class="desk-tools">
      <Action icon={ListPlus} label={t.make} onClick={() => desk.open(<MakeGroupsSheet />)} />
      {inLobby(view) && (
        <Action
          icon={Shuffle}
          label={t.scatter}
          disabled={!view.headcount}
          onClick={() => desk.open(<ScatterSheet />)}
        />
      )}
      {inPlay(view) && <Action icon={Plus} label={t.add} onClick={add} />}
    </div>
  );
}
