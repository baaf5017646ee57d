import { crimson, earth, ember, glow, ink, mist, plum } from "../../../../../platform/art/palette";
import { cut, disc, line, moved, wash } from "../../../../../platform/art/paper";
import { bat } from "../../../../../platform/art/things";
import { type Costume, eye, fangs, manFace } from "../costume";
import { cursed, hood, mark } from "./cursed";

export const turnedCursed: Costume = {
  ...cursed,
  lamp: 0.83,
  skin: mist,
  sash: crimson,
  behind: {
    wing: cut(
      plum,
      "M-40 110C-20 40-50-40-30-128C-80-112-112-80-114-28q20-2 22 20q-22 24-18 66q18-6 24 12q-8 40 18 76z",
    ),
    ribs: line(ink, "M-30-128Q-84-80-92-8M-30-128Q-74-30-86 70"),
  },
  head: {
    face: manFace(mist),
    ...eye(crimson, glow),
    brow: line(ink, "M4-22l27 8", 4),
    ...fangs,
    mark,
    ...hood(earth),
  },
  held: {
    chain: line(mist, "M-6 22v14a6 6 0 0 0 12 0v-14M0 38v14l6 5", 4),
    ...moved(bat, 2, -120, 0.4),
    glass: cut(mist, "M-20-20q-2-28 4-46l8 16 8-26 8 22 12-14q6 24 4 48z"),
    grains: wash(crimson, `M-17-22q4-18 19-18t19 18z${disc(-10, -82, 3)}${disc(18, -84, 4)}`),
    frame: cut(ember, "M-28-22h60v9h-60z"),
  },
};
