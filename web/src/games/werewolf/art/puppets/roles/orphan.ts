import {
  dusk,
  earth,
  ember,
  haze,
  hill,
  ink,
  mist,
  parchment,
  plum,
  rose,
  sand,
} from "../../../../../platform/art/palette";
import { cut, type Drawing, disc, holes, line, wash } from "../../../../../platform/art/paper";
import { type Costume, cheek, ear, eye, freckles, frown, womanFace } from "../costume";

export const waif = (skin: string): Drawing => ({
  face: womanFace(skin),
  hair: cut(ember, "M36-34l2 14-12-5-6 6-8-7-14 6-6 22-14 18-8-6-12 6 0-12-12-2 8-14 0-26z"),
  ear: ear(skin),
  cap: cut(haze, "M-48-32C-60-96 20-104 32-44z"),
  knit: holes(parchment, "M-42-54q30-16 66-8", 5, 10),
  cuff: cut(hill, "M-52-20l-1-18q44-16 87-12l3 18q-46-4-89 12z"),
  bobble: cut(parchment, disc(-22, -94, 15)),
  tail: cut(rose, "M-26 52C-56 34-70 56-102 30l-2 28C-74 80-54 58-28 72z"),
  scarf: cut(rose, "M-32 46q24 14 48 6l4 20q-30 10-56-6z"),
  stripes: line(plum, "M-86 42l-5 21M-68 47l-1 21M-48 46v20M-14 55l-3 17M4 56v17", 5),
});

export const teddy = (fur: string, eyes: string): Drawing => ({
  limbs: cut(fur, disc(-22, -50, 10) + disc(30, -50, 10) + disc(-14, -18, 11) + disc(24, -18, 11)),
  belly: cut(fur, disc(4, -40, 24)),
  ears: cut(fur, disc(-16, -104, 11) + disc(26, -104, 11)),
  head: cut(fur, disc(5, -84, 26)),
  muzzle: wash(sand, disc(5, -75, 11) + disc(4, -38, 12)),
  nose: wash(ink, disc(5, -79, 4)),
  eyes: line(eyes, "M-7-91v1M13-95l8 8M21-95l-8 8", 4),
});

export const orphan: Costume = {
  lamp: 0.52,
  coat: earth,
  shirt: hill,
  sash: dusk,
  trim: sand,
  head: { ...waif(sand), cheek, ...eye(), freckles, frown, tear: wash(mist, "M8 0q8 12 0 13T8 0z") },
  held: teddy(earth, ink),
};
