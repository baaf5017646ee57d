import { Warning } from "../../../../screens/host/controls/Warning";
import { Say } from "../../../../screens/host/play/Say";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { CallStep } from "./CallStep";
import { missedLine, stepsOf, unrecorded } from "./steps";
import { WakeOrder } from "./WakeOrder";

export function ClassicNight() {
  const desk = useWerewolfDesk();
  const { calls, step, turn } = stepsOf(desk);
  const dusk = desk.view.phase?.truce
    ? `${t("classicNight.dusk")} ${t("truceLines.night")}`
    : t("classicNight.dusk");
  const missed = calls.filter(unrecorded);
  return (
    <>
      {turn ? <CallStep key={step} turn={turn} /> : <Say>{step ? t("classicNight.dawn") : dusk}</Say>}
      {!turn && step > 0 && missed.length > 0 && <Warning>{missedLine(missed)}</Warning>}
      <WakeOrder />
    </>
  );
}
