import { amber, ember, glow, haze, hill, ink, parchment, plum } from "../../../../../platform/art/palette";
import { cut, disc, holes, line } from "../../../../../platform/art/paper";
import { type Costume, cheek, ear, eye, manFace, scowl, sideHair } from "../costume";

/** In the tall felt cap of a palace guard. */
export const bodyguard: Costume = {
  lamp: 0.45,
  shade: 0.08,
  coat: plum,
  shirt: haze,
  sash: ember,
  trim: amber,
  head: {
    face: manFace(),
    cheek,
    hair: sideHair(ink),
    ear: ear(),
    ...eye(),
    brow: scowl,
    moustache: cut(ink, "M43 22q4 11-9 12C14 38-2 30-2 8q10 16 22 15z"),
    flap: cut(haze, "M-24-126C-70-120-78-30-98 62l40 12C-50 10-44-40-20-70z"),
    felt: cut(parchment, "M-46-34L-40-118q24-18 52-6l22 82z"),
    band: cut(ember, "M-49-20l1-26q42-14 84-10l3 26q-46-4-88 10z"),
    studs: holes(glow, "M-41-34q36-11 72-9", 6, 12),
    crest: cut(amber, "M22-54L8-112l9-16 13 12 6 62z"),
  },
  held: {
    shield: cut(haze, disc(0, -30, 52)),
    wicker: cut(hill, disc(0, -30, 42)),
    rays: line(amber, "M0-70v80M-40-30h80M-28-58l56 56M28-58l-56 56", 3),
    studs: holes(parchment, disc(0, -30, 47), 4.5, 12.3),
    boss: cut(amber, disc(0, -30, 16)),
    spike: cut(glow, disc(0, -30, 6)),
  },
};
