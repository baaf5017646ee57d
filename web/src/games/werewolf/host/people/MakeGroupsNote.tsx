import { words } from "../../../../platform/i18n/language";
import { Warning } from "../../../../screens/host/controls/Warning";
import { inPlay } from "../../../../screens/host/roster";
import { mayAddGroup } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";

const text = words(
  {
    later: "Bu gruplar sonraki oyunu bekler.",
    sooner: "Süren oyuna katmak için “Yeni grup aç”ı kullan.",
  },
  {
    later: "These groups wait for the next game.",
    sooner: "To bring one into this game, use “Open a new group”.",
  },
);

export function MakeGroupsNote() {
  const { view } = useWerewolfDesk();
  if (!inPlay(view)) return null;
  return (
    <Warning>
      {text().later} {mayAddGroup(view) && text().sooner}
    </Warning>
  );
}
