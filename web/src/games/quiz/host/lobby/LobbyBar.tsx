import { Play } from "lucide-preact";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import { Action } from "../../../../screens/host/controls/Action";
import { whoIsOffline } from "../../../../screens/host/lobby/offline";
import { waiting } from "../../../../screens/host/roster";
import { useDesk } from "../../../../screens/host/useDesk";
import { t } from "../locales";
import { useDeskQuiz } from "../useDeskQuiz";

export function LobbyBar() {
  const desk = useDesk();
  const { problem } = useDeskQuiz();
  const left = waiting(desk.view).length;
  return (
    <>
      <p class="desk-status" role="status">
        {problem
          ? refusalTexts()[problem]
          : left
            ? t("lobbyBar.waiting", { count: left })
            : (whoIsOffline(desk.view) ?? t("lobbyBar.ready"))}
      </p>
      <Action
        kind="primary"
        icon={Play}
        label={t("lobbyBar.start")}
        disabled={Boolean(problem)}
        onClick={() => desk.send({ type: "start" })}
      />
    </>
  );
}
