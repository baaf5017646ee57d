import { Step, useGathered } from "../../../../screens/host/lobby/Step";
import { StageCard } from "../../../../screens/host/presentation/StageCard";
import { t } from "../locales";
import { SlotWarning } from "../setup/SlotWarning";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { Dealing } from "./Dealing";
import { mayStart } from "./readiness";

export function LobbyTab() {
  const { view } = useWerewolfDesk();
  const { plan } = view;
  const stepsDone = useGathered() ? (mayStart(view) ? 2 : 1) : 0;
  return (
    <>
      <Step place={2} title={t("lobbyTab.dealing")} stepsDone={stepsDone}>
        {plan && <Dealing plan={plan} />}
      </Step>
      <Step place={3} title={t("lobbyTab.starting")} stepsDone={stepsDone}>
        <p class="desk-hint">{stepsDone === 2 ? t("lobbyTab.ready") : t("lobbyTab.unready")}</p>
        <SlotWarning />
      </Step>
      <StageCard />
    </>
  );
}
