import { words } from "../../../../platform/i18n/language";
import { Scene } from "../../../../screens/player/scenes/Scene";
import type { Seat } from "../seat";
import { Announcements } from "./Announcements";

const texts = words(
  { title: "Söz meydanda", text: "Başını kaldır, konuş, dinle. Oylamayı moderatör açacak." },
  { title: "The square is yours", text: "Look up, talk and listen. The moderator will open the vote." },
);

export function Discussion(seat: Seat) {
  return (
    <Scene motif="square" title={texts().title} text={texts().text}>
      <Announcements {...seat} />
    </Scene>
  );
}
