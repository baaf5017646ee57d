import { words } from "../../../../platform/i18n/language";
import { Step, useGathered } from "../../../../screens/host/lobby/Step";
import { StageCard } from "../../../../screens/host/show/StageCard";
import { SlotWarning } from "../setup/SlotWarning";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { Dealing } from "./Dealing";
import { mayStart } from "./readiness";

const text = words(
  {
    dealing: "Rolleri dağıt",
    starting: "Oyunu Başlat",
    ready: "Alttaki düğmeye bastığında roller telefonlara gider.",
    unready: "İlk iki adım bitince alttaki düğme açılır. Roller o zamana kadar telefonlara gitmez.",
  },
  {
    dealing: "Deal the roles",
    starting: "Start the game",
    ready: "Press the button below, and the roles go to the phones.",
    unready: "The button below opens after the first two steps. No role reaches a phone until then.",
  },
);

export function LobbyTab() {
  const t = text();
  const { view } = useWerewolfDesk();
  const { plan } = view;
  const stepsDone = useGathered() ? (mayStart(view) ? 2 : 1) : 0;
  return (
    <>
      <Step place={2} title={t.dealing} stepsDone={stepsDone}>
        {plan && <Dealing plan={plan} />}
      </Step>
      <Step place={3} title={t.starting} stepsDone={stepsDone}>
        <p class="desk-hint">{stepsDone === 2 ? t.ready : t.unready}</p>
        <SlotWarning />
      </Step>
      <StageCard />
    </>
  );
}
