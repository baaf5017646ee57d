import { amber, dusk, earth, ember, glow, hill, ink, mist, sand } from "../../../../../platform/art/palette";
import { cut, type Drawing, disc, holes, line, moved, star, wash } from "../../../../../platform/art/paper";
import { lantern } from "../../../../../platform/art/things";
import { brow, type Costume, cheek, ear, eye, manFace, moustache, sideHair } from "../costume";

const owl: Drawing = {
  body: cut(earth, "M-24-58l14 8h20l14-8q6 18 2 30Q26 0 0 2T-26-28q-4-12 2-30z"),
  breast: holes(sand, "M-12-14h26M-6-6h14", 4, 8),
  eyes: cut(glow, disc(-11, -34, 10) + disc(11, -34, 10)),
  pupils: wash(ink, disc(-9, -34, 4.5) + disc(13, -34, 4.5)),
  beak: wash(amber, "M-4-26h8l-4 9z"),
};

/** The night watchman, with a whistle in his mouth and a colleague on his cap. */
export const watcher: Costume = {
  lamp: 0.55,
  coat: earth,
  shirt: dusk,
  sash: dusk,
  trim: amber,
  head: {
    face: manFace(),
    cheek,
    hair: sideHair(mist),
    ear: ear(),
    ...eye(),
    brow,
    whistle: cut(mist, "M32 30h26a9 9 0 1 1-10 9H32z"),
    moustache: moustache(mist),
    ...moved(owl, -12, -68, 1.1),
    crown: cut(hill, "M-46-34l-14-22q40-20 104-18l-10 30z"),
    band: cut(ember, "M-46-22l-1-15 81-11 1 15z"),
    peak: cut(ink, "M6-31l29-4q16 4 22 15z"),
    badge: wash(glow, star(22, -60, 9)),
    collar: cut(dusk, "M-46 26q20 30 62 30l8 20q-48 4-72-18z"),
  },
  held: {
    staff: cut(earth, "M-26-168h8L6 120h-8z"),
    hook: line(earth, "M-22-164q24-22 42 4", 6),
    ...moved(lantern, 20, -162, 1.3),
  },
};
