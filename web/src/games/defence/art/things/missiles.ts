import { cut, type Drawing, disc, halo, holes, line, star, wash } from "../../../../platform/art/paper";
import { skull } from "../enemies/bones";
import { axe, wood } from "../enemies/gear";
import { at, ball, fire, flat, type Shape, solid, tube } from "../enemies/shapes";
import { flame, frost, gold, ink, leaf, steel, venom, violet, white } from "../palette";

const comet = (outer: string, inner: string): Shape => ({
  light: halo(outer, 2, 0, 8, 0.18),
  tail: cut(outer, "M3-5Q-3-6-9-5l3 2.5L-14 0l8 2-3 3Q-3 6 3 5A5 5 0 0 0 3-5z"),
  heat: wash(inner, "M3-3.4L-7 0L3 3.4A3.4 3.4 0 0 0 3-3.4z"),
  core: wash(white, disc(3.5, 0, 1.8)),
});

const arrow = (feathers: string, point: string): Shape => ({
  feathers: cut(feathers, "M-4 0l-3-3h-4l2 3-2 3h4z"),
  shaft: tube("#d9a868", "M-8 0H5", 0.9),
  point: cut(point, "M10 0L3.5-2.8L4.5 0L3.5 2.8z"),
});

const bomb = (colour: string): Shape => ({
  fuse: tube(wood, "M-3-3q-1-4-4-3", 1),
  shell: ball(colour, 0, 0, 5.2),
  shine: line(white, "M1-3q2 .5 2.3 2", 1),
  spark: wash(flame, star(-7, -6, 4)),
  heat: wash(gold, star(-7, -6, 2.6)),
});

/** Each flies to the right. */
export const MISSILES: Record<string, Drawing> = {
  fireball: flat(comet(flame, gold)),
  ember: at(comet("#f0452e", gold), 0, 0, 0.58),
  missile: flat({ bolt: at(comet(violet, "#e6c8ff"), 0, 0, 0.75), glint: wash(white, star(2.5, 0, 5)) }),
  frost: flat({
    light: halo(frost, 1, 0, 8, 0.2),
    shard: cut("#e9faff", "M11 0L0-4L-8-3L-5 0L-8 3L0 4z"),
    facet: wash("#5fa8ec", "M9 0H-4.5L-6.5 2.6L0 3.4z"),
    flakes: wash(white, star(-10, -2, 2.4) + star(-11, 3, 1.6)),
  }),
  arrow: flat(arrow("#e8484a", steel)),
  dagger: flat({
    grip: tube(wood, "M-7 0h4", 1.6),
    blade: cut(steel, "M-2-2.2Q4-2.5 9 0Q4 2.5-2 2.2z"),
    edge: line(white, "M0-.6h5", 0.8),
    guard: tube(gold, "M-2.5-3v6", 1),
  }),
  note: flat({
    light: halo(gold, 0, 0, 8, 0.16),
    note: cut(gold, "M0 2V-8Q7-7 6.5-1Q5-4 2.2-4V4Q2 7.5-2 7.5Q-6 7-5 4Q-3.5 1 0 2z"),
    shine: line(white, "M-3 4l1.5-.7", 1),
  }),
  flask: flat({
    cork: cut(wood, "M-1.5-8.5h3v3h-3z"),
    glass: cut("#e4f8ff", "M-2-6h4v3A5.2 5.2 0 1 1-2-3z"),
    brew: wash("#7fd030", "M-4.4 .5H4.4A4.5 4.5 0 1 1-4.4 .5z"),
    bubbles: holes(white, "M-1.5 2l3 2", 1.3, 3),
  }),
  bomb: flat(bomb("#55557a")),
  thrown_axe: at(axe, -3, 6, 0.66, 10),
  thorn: flat({
    barbs: cut(leaf, "M0-1L-6-6L-4-1zM-1 1L-7 6L-5 1z"),
    spike: solid(venom, "M10 0Q-2-4-8-2V2Q-2 4 10 0z", 0, -1),
    tip: wash("#c2384a", "M9 0L4-1.3V1.3z"),
  }),
  spark: flat({
    light: halo(gold, 0, 0, 8, 0.2),
    bolt: cut("#fff08a", "M11 1L0-5V-1.5L-11-3L-1 5V1.5z"),
    heat: line(white, "M-4-.5L4 0", 1),
  }),
  skull: flat({ trail: comet("#6fcf5a", venom), skull: at(skull(venom), 2.5, 0, 0.6) }),
  meteor: flat({
    blaze: at(comet(flame, gold), -4, 0, 2.5),
    rock: solid("#7a5058", "M-5-4L0-9L8-8L13-2L11 6L3 9L-4 6z", 7, -3),
    cracks: line(gold, "M-2-3l5 2 3-4M3-1l1 5 5 1", 1.2),
  }),
  doom_bomb: flat({
    light: halo("#ff4a4a", 0, 0, 18, 0.16),
    spikes: cut(steel, "M0-15L3-9H-3zM0 15L3 9H-3zM15 0L9 3V-3zM-15 0L-9 3V-3z"),
    bomb: at(bomb("#b02a44"), 0, 0, 2.1),
    skull: at(skull(ink), -0.5, 0.5, 0.65),
  }),
  great_arrow: flat({
    wake: wash(gold, "M20 0L-4-8L-30-5L-16 0L-30 5L-4 8z", 0.4),
    blaze: at(fire(gold, white), 14, 0, 1.1, -90),
    arrow: at(arrow(white, gold), 0, 0, 2.1),
  }),
};
