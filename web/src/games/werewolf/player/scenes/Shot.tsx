import { words } from "../../../../platform/i18n/language";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { Chooser } from "../choosing/Chooser";
import type { Seat } from "../seat";
import { Announcements, Nameplate } from "./Announcements";

const texts = words(
  {
    aim: "Son atışın",
    hint: "Süre bitince seçtiğin kişi de ölür. Pas geçersen atış olmaz.",
    aiming: "Avcı nişan alıyor",
  },
  {
    aim: "Your last shot",
    hint: "When time is up, the one you chose dies too. Pass to hold fire.",
    aiming: "The Hunter takes aim",
  },
);

export function Shot(seat: Seat) {
  const { view, phase } = seat;
  if (view.task?.kind === "shot") {
    return <Chooser {...seat} title={texts().aim} hint={texts().hint} />;
  }
  return (
    <Scene motif="crossbow" title={texts().aiming}>
      {phase.shooter && <Nameplate name={phase.shooter.name} />}
      <Announcements {...seat} />
    </Scene>
  );
}
