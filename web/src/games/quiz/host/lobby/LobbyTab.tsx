import { Step, useGathered } from "../../../../screens/host/lobby/Step";
import { StageCard } from "../../../../screens/host/presentation/StageCard";
import { takesLatecomers } from "../../view";
import { t } from "../locales";
import { useDeskQuiz } from "../useDeskQuiz";
import { Questions } from "./Questions";

export function LobbyTab() {
  const { bill, show } = useDeskQuiz();
  const { rules } = bill;
  const gathered = useGathered();
  const stepsDone = gathered ? (bill.questions ? 2 : 1) : 0;
  const inForce = [
    t(`rules.modes.${rules.mode}.name`),
    rules.speed && t("rules.speed.name"),
    rules.streak && t("rules.streak.name"),
    takesLatecomers(rules) && t("rules.late_join.name"),
    rules.autoplay && t("rules.autoplay.name"),
  ].filter(Boolean);
  return (
    <>
      <Step place={2} title={t("lobbyTab.questions")} stepsDone={stepsDone}>
        <Questions />
      </Step>
      <Step place={3} title={t("lobbyTab.starting")} stepsDone={stepsDone}>
        <p>{inForce.join(" · ")}</p>
        <p class="desk-hint">{stepsDone === 2 ? t("lobbyTab.ready") : t("lobbyTab.unready")}</p>
      </Step>
      {show?.game && <StageCard />}
    </>
  );
}
