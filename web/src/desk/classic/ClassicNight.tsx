import { words } from "../../lang/language";
import { Warning } from "../controls/Warning";
import { Say } from "../play/Say";
import { useDesk } from "../useDesk";
import { CallStep } from "./CallStep";
import { callName, stepsOf, unrecorded } from "./steps";
import { WakeOrder } from "./WakeOrder";
import "./classic.css";

const text = words(
  {
    dusk: "Fenerler sönüyor. Herkes telefonunu bıraksın, gözlerini kapatsın. Yalnızca çağırdığım kişi uyanır.",
    dawn: "Horozlar ötmek üzere. Birazdan herkes gözlerini açacak.",
    missed: (calls: string) => `Hedefi kaydedilmeyenler pas geçmiş sayılır: ${calls}.`,
  },
  {
    dusk: "The lanterns go out. Phones down and eyes closed, everyone. Only the one I call may wake.",
    dawn: "The roosters are about to crow. In a moment you will all open your eyes.",
    missed: (calls) => `Those with no target recorded count as passing: ${calls}.`,
  },
);

export function ClassicNight() {
  const t = text();
  const { calls, step, call } = stepsOf(useDesk());
  const missed = calls.filter(unrecorded).map(callName).join(", ");
  return (
    <>
      {call ? <CallStep key={call.id} call={call} /> : <Say>{step ? t.dawn : t.dusk}</Say>}
      {!call && step > 0 && missed && <Warning>{t.missed(missed)}</Warning>}
      <WakeOrder />
    </>
  );
}
