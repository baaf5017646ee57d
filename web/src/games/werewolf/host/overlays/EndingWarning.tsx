import type { Command } from "../../../../protocol";
import { Warning } from "../../../../screens/host/controls/Warning";
import { t } from "../locales";
import { endsTheGame, mightEndTheGame } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";

export function EndingWarning({ command }: { command: Command }) {
  const desk = useWerewolfDesk();
  return (
    <>
      {endsTheGame(desk.view, command) && <Warning grave>{t("endingWarning.ends")}</Warning>}
      {mightEndTheGame(desk.view, command) && <Warning>{t("endingWarning.might")}</Warning>}
    </>
  );
}
