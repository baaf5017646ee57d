import { words } from "../../../../platform/i18n/language";
import type { Command } from "../../../../protocol";
import { Warning } from "../../../../screens/host/controls/Warning";
import { endsTheGame, mightEndTheGame } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";

const text = words(
  {
    ends: "Dikkat: bunu yaparsan oyun hemen biter.",
    might: "Rolüne göre bu, oyunu hemen bitirebilir.",
  },
  {
    ends: "Careful: doing this ends the game at once.",
    might: "Depending on their role, this may end the game at once.",
  },
);

export function EndingWarning({ command }: { command: Command }) {
  const desk = useWerewolfDesk();
  return (
    <>
      {endsTheGame(desk.view, command) && <Warning grave>{text().ends}</Warning>}
      {mightEndTheGame(desk.view, command) && <Warning>{text().might}</Warning>}
    </>
  );
}
