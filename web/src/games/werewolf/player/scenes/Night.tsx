import { words } from "../../../../platform/i18n/language";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { NightList } from "../night/NightList";
import { isUpTonight, type Seat } from "../seat";
import { NextTime } from "./Onlooker";

const texts = words(
  {
    eyes: "Gözlerini kapat",
    classic: "Telefonunu bırak ve moderatörü dinle. Çağrılırsan sessizce gözlerini aç, seçimini işaret et.",
    truce: "Ateşkes gecesi: bu gece saldırı yok.",
  },
  {
    eyes: "Close your eyes",
    classic: "Put your phone down and listen to the moderator. If you are called, open your eyes and point.",
    truce: "A night of truce: no attack tonight.",
  },
);

export function Night(seat: Seat) {
  const { phase } = seat;
  if (phase.classic) {
    return (
      <Scene motif="moon" title={texts().eyes} text={texts().classic}>
        {phase.truce && <b>{texts().truce}</b>}
      </Scene>
    );
  }
  return isUpTonight(seat) ? <NightList {...seat} /> : <NextTime />;
}
