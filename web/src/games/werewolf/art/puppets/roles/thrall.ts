import {
  amber,
  crimson,
  earth,
  glow,
  haze,
  ink,
  mist,
  night,
  parchment,
  plum,
  sand,
} from "../../../../../platform/art/palette";
import { box, cut, type Drawing, line, moved, wash } from "../../../../../platform/art/paper";
import { bat } from "../../../../../platform/art/things";
import { type Costume, ear, eye, frown, manFace } from "../costume";

const candle = (x: number, y: number): Drawing =>
  moved(
    {
      wax: cut(parchment, box(-5, -30, 10, 30)),
      flame: wash(glow, "M0-56c10 12 8 24 0 24s-9-12 0-24z"),
      cup: cut(amber, "M-10 0h20l-5 9h-10z"),
    },
    x,
    y,
  );

/** He carries his master's bed. */
export const thrall: Costume = {
  lamp: 0.48,
  coat: night,
  shirt: mist,
  sash: crimson,
  trim: haze,
  behind: moved(
    {
      coffin: cut(earth, "M-22-130h44l24 62-18 200h-56l-18-200z"),
      lid: cut(plum, "M-15-120h30l20 53-16 188h-38l-16-188z"),
      ...moved(bat, 0, -78, 0.32),
    },
    -54,
    14,
    1,
    -8,
  ),
  head: {
    face: manFace(),
    hair: cut(ink, "M-44-26q14 8 30 8l6 20-22 30q-24-24-14-58z"),
    strands: line(ink, "M-38-36q20-26 56-12M-34-28q22-22 58-12", 2),
    ear: ear(),
    bag: wash(plum, "M4-4q14 16 26-2z", 0.5),
    ...eye(),
    lid: cut(sand, "M3-7q13-15 27-2z"),
    brow: line(ink, "M4-17q16-2 26-9", 4),
    frown,
    collar: cut(parchment, "M-30 50q22 12 44 4l2 14q-26 6-48-4z"),
    bow: cut(crimson, "M16 70l-18-12v24zM16 70l18-12v24z"),
  },
  held: {
    edge: line(ink, "M4 30V-100M-22-76q0 30 26 30t28-30", 10),
    arms: line(amber, "M4 30V-100M-22-76q0 30 26 30t28-30", 6),
    ...candle(-22, -82),
    ...candle(4, -106),
    ...candle(32, -82),
  },
};
