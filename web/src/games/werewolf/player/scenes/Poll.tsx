import { words } from "../../../../platform/i18n/language";
import { Chooser } from "../choosing/Chooser";
import type { Seat } from "../seat";
import { NextTime } from "./Onlooker";

const texts = words(
  {
    title: "Kimden şüpheleniyorsun?",
    onTv: "Bu oylamada kimse ölmez. Sonuç sunum ekranında görünür.",
    onBoard: "Bu oylamada kimse ölmez. Sonucu Pano'dan izleyebilirsin.",
  },
  {
    title: "Whom do you suspect?",
    onTv: "Nobody dies of this vote. The result shows on the TV.",
    onBoard: "Nobody dies of this vote. Follow the result on the Board.",
  },
);

export function Poll(seat: Seat) {
  const { title, onTv, onBoard } = texts();
  if (!seat.view.task) return <NextTime />;
  return <Chooser {...seat} title={title} hint={seat.view.customs?.board_on_phones ? onBoard : onTv} />;
}
