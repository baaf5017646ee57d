import { Trophy } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { Action } from "../controls/Action";
import { useDesk } from "../useDesk";

const text = words(
  { show: "Puan tablosunu göster", hide: "Puan tablosunu gizle" },
  { show: "Show the scoreboard", hide: "Hide the scoreboard" },
);

export function ScoreboardButton() {
  const desk = useDesk();
  const { game, scoreboard } = desk.view.show ?? {};
  return (
    <>
      <Action
        icon={Trophy}
        label={scoreboard ? text().hide : text().show}
        disabled={!game}
        onClick={() => desk.send({ type: "show_scoreboard", shown: !scoreboard })}
      />
      {!game && <p class="desk-hint">{refusalTexts().no_finished_game}</p>}
    </>
  );
}
