import { Trophy } from "lucide-preact";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { useDesk } from "../useDesk";

export function ScoreboardButton() {
  const desk = useDesk();
  const { game, scoreboard } = desk.view.show ?? {};
  const open = game || scoreboard || desk.view.evening?.scored;
  return (
    <>
      <Action
        icon={Trophy}
        label={scoreboard ? t("scoreboardButton.hide") : t("scoreboardButton.show")}
        disabled={!open}
        onClick={() => desk.send({ type: "show_scoreboard", shown: !scoreboard })}
      />
      {!open && <p class="desk-hint">{refusalTexts().no_finished_game}</p>}
    </>
  );
}
