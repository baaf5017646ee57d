import { words } from "../../lang/language";
import type { Seat } from "../seat";
import { Scene } from "./Scene";
import { Tidings } from "./Tidings";

const texts = words(
  { title: "Söz meydanda", text: "Başını kaldır, konuş, dinle. Oylamayı moderatör açacak." },
  { title: "The square is yours", text: "Look up, talk and listen. The moderator will open the vote." },
);

export function Discussion(seat: Seat) {
  return (
    <Scene motif="square" title={texts().title} text={texts().text}>
      <Tidings {...seat} />
    </Scene>
  );
}
