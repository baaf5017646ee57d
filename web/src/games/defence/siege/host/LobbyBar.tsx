import { refusalTexts } from "../../../../platform/i18n/refusals";
import { whoIsOffline } from "../../../../screens/host/lobby/offline";
import { PlainLobbyBar } from "../../../../screens/host/lobby/PlainLobbyBar";
import { t } from "./locales";
import { useDeskSiege } from "./useDeskSiege";

export function LobbyBar() {
  const view = useDeskSiege();
  const { problem, tables_foreseen = 0 } = view;
  return (
    <>
      <p class="desk-status" role="status">
        {problem
          ? refusalTexts()[problem]
          : (whoIsOffline(view) ?? t("foreseen", { count: tables_foreseen }))}
      </p>
      <PlainLobbyBar ready={!problem} />
    </>
  );
}
