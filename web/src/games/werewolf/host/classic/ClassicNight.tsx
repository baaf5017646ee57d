import { words } from "../../../../platform/i18n/language";
import { Warning } from "../../../../screens/host/controls/Warning";
import { Say } from "../../../../screens/host/play/Say";
import { truceLines } from "../play/script";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { CallStep } from "./CallStep";
import { missedLine, stepsOf, unrecorded } from "./steps";
import { WakeOrder } from "./WakeOrder";
import "./classic.css";

const text = words(
  {
    dusk: "Fenerler sönüyor. Herkes telefonunu bıraksın, gözlerini kapatsın. Yalnızca çağırdığım kişi uyanır.",
    dawn: "Horozlar ötmek üzere. Birazdan herkes gözlerini açacak.",
  },
  {
    dusk: "The lanterns go out. Phones down and eyes closed, everyone. Only the one I call may wake.",
    dawn: "The roosters are about to crow. In a moment you will all open your eyes.",
  },
);

export function ClassicNight() {
  const t = text();
  const desk = useWerewolfDesk();
  const { calls, step, call } = stepsOf(desk);
  const dusk = desk.view.phase?.truce ? `${t.dusk} ${truceLines().night}` : t.dusk;
  const missed = calls.filter(unrecorded);
  return (
    <>
      {call ? <CallStep key={call.id} call={call} /> : <Say>{step ? t.dawn : dusk}</Say>}
      {!call && step > 0 && missed.length > 0 && <Warning>{missedLine(missed)}</Warning>}
      <WakeOrder />
    </>
  );
}
