import { tulip } from "../../platform/art/emblems";
import { amber, crimson, earth, ember, glow, ink, parchment, plum, sand } from "../../platform/art/palette";
import {
  box,
  cut,
  type Drawing,
  disc,
  holes,
  line,
  mirrored,
  moved,
  star,
  wash,
} from "../../platform/art/paper";
import type { Picture } from "../../platform/art/Vignette";

const handle = cut(ember, "M-36-46h-26q-6 44 36 54l3-10q-28-8-28-34h15z");

/** About the origin, 130 across. */
export const cup: Drawing = {
  left: handle,
  right: mirrored(handle),
  stem: cut(ember, "M-8 14h16q-2 22 16 32h-48q18-10 16-32z"),
  bowl: cut(amber, "M-42-56h84C44-8 26 20 0 20S-44-8-42-56z"),
  shine: wash(glow, "M-34-48h10q-2 34 10 54Q-36-8-34-48z"),
  ...moved(tulip(crimson, ember), 2, -18, 0.5),
  lip: cut(glow, box(-47, -63, 94, 10)),
  foot: cut(earth, "M-30 44h60l6 20h-72z"),
  studs: holes(amber, "M-24 54h50", 4.5, 9.6),
};

/** A wedding drum, about the origin, 120 across. Its beaters are apart, so that they can move. */
export const drum: Drawing = {
  shell: cut(crimson, "M-56-14v56q56 34 112 0v-56z"),
  cords: line(parchment, "M-56-6l14 54 14-44 14 52 14-48 14 48 14-52 14 44 14-54", 2.5),
  hoop: cut(ember, "M-58 38q58 34 116 0v10q-58 34-116 0z"),
  rim: cut(ember, "M-59-16a59 22 0 0 1 118 0v8a59 22 0 0 1-118 0z"),
  skin: cut(parchment, "M-53-16a53 17 0 0 1 106 0a53 17 0 0 1-106 0z"),
};

/** It is held at the origin, and points right. */
export const beater: Drawing = {
  edge: line(ink, "M0 0h56", 9),
  stick: line(sand, "M0 0h56", 5),
  head: cut(amber, disc(60, 0, 9)),
};

export const TROPHY: Picture = [
  plum,
  amber,
  { sparks: wash(glow, star(-62, 30, 9) + star(62, 26, 7) + star(50, 52, 4)), ...moved(cup, 0, 0, 0.96) },
];
