import {
  amber,
  earth,
  ember,
  glow,
  haze,
  hill,
  parchment,
  plum,
  sage,
  sand,
} from "../../../../../platform/art/palette";
import { box, cut, type Drawing, line, moved, star, wash } from "../../../../../platform/art/paper";
import { nazar } from "../../../../../platform/art/tools";
import { type Costume, cheek, ear, eye, freckles, smile, womanFace } from "../costume";

const book = (cover: string): Drawing => ({
  cover: cut(cover, box(-48, -22, 96, 22)),
  pages: { ...cut(parchment, "M48-17h-72q-6 6 0 12h72z"), "stroke-width": 1.5 },
  spine: line(amber, "M-40-19v16M-33-19v16", 2),
});

/** He carries the Seer's books, and has a small glass of his own. */
export const apprentice: Costume = {
  lamp: 0.45,
  shade: 0.05,
  coat: hill,
  shirt: sand,
  sash: plum,
  trim: amber,
  head: {
    face: womanFace(),
    cheek,
    hair: cut(earth, "M36-28C36-68-40-74-48-30q-4 28 14 48L-8 0l4-24 10 4 6-8 10 4z"),
    ear: ear(),
    ...eye(hill),
    freckles,
    smile,
    ...moved(book(plum), -8, -54, 1.1, -4),
    ...moved(book(sage), -16, -78, 0.95, 3),
    ...moved(book(ember), -4, -99, 0.85, -7),
    ...moved(book(haze), -12, -117, 0.65, 4),
    collar: cut(parchment, "M-28 52q22 12 42 4l12 20-22-4-8 10-30-16z"),
  },
  held: {
    wand: cut(ember, box(-3, -70, 6, 100)),
    ...moved(nazar, 0, -80, 0.48),
    sparks: wash(glow, star(30, -112, 11) + star(6, -134, 7) + star(36, -60, 6)),
  },
};
