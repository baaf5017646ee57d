import { words } from "../../lang/language";
import { Chooser } from "../choosing/Chooser";
import { type Seat, targetList } from "../seat";
import { NextTime } from "./Onlooker";

const texts = words(
  { title: "Kimden şüpheleniyorsun?", hint: "Bu oylamada kimse asılmaz. Sonuç sunum ekranında görünür." },
  { title: "Whom do you suspect?", hint: "Nobody hangs by this vote. The result shows on the TV." },
);

export function Poll(seat: Seat) {
  return seat.view.task ? <Chooser {...targetList(seat)} {...texts()} /> : <NextTime />;
}
