import { cut, disc, holes, line, wash } from "../../../../platform/art/paper";
import { bone, gold, ink, iron, steel, white } from "../palette";
import { at, ball, type Shape, solid, teeth, tube } from "./shapes";

export const wood = "#8a5a36";

export const shaft = (length: number, colour = wood): Shape => tube(colour, `M0 7V${-length}`, 1.7);

export const sabre = (metal = steel): Shape => ({
  blade: solid(metal, "M-1.5-3Q0-13-3-22Q7-16 2.5-3z", 2, -13),
  guard: tube(gold, "M-3-3.5h7", 1.2),
});

const axeBlade = "M0-18L7-22Q13-15 7-8L0-13z";

export const axe: Shape = {
  shaft: shaft(19),
  blade: solid(steel, axeBlade, 8, -16),
  holes: holes(ink, "M6-18v6", 1, 2.6),
};

export const doubleAxe: Shape = {
  back: at({ blade: solid(steel, axeBlade, 8, -16) }, 0, -31, 1, 180),
  axe,
  boss: ball(gold, 0, -15.5, 2),
};

export const club = (colour = wood): Shape => ({
  spikes: teeth("M-3-13l-5-2 4-3zM4-11l5-1-4-4zM4-18l5-3-6-2zM-2-22l1-6 3 6z"),
  wood: solid(colour, "M-1.5 6L-4.5-18Q-4-24 1-24T5.5-17L1.5 6z", 1, -19),
  studs: holes(bone, "M0-19v9", 1.5, 4),
});

export const fork: Shape = {
  shaft: shaft(15, iron),
  tines: tube(gold, "M-4-22v3q0 4 4 4t4-4v-3M0-15v-10", 1.4),
};

export const roundShield = (colour: string): Shape => ({
  rim: ball(steel, 1, -2, 8.5),
  face: cut(colour, disc(1, -2, 5.6)),
  rivets: holes(ink, disc(1, -2, 7.1), 0.9, 3.7),
  boss: ball(gold, 1, -2, 2.3),
});

export const kiteShield = (colour: string, rim = steel): Shape => ({
  rim: solid(rim, "M-6-10L1-12L8-10Q9 2 1 9Q-7 2-6-10z", 2, -7),
  face: wash(colour, "M-4-8.5L1-10L6-8.5Q6.5 1 1 6Q-4.5 1-4-8.5z"),
  lozenge: wash(bone, "M1-8l3.5 5.5L1 3l-3.5-5.5z"),
  hole: wash(colour, disc(1, -2.5, 1.3)),
});

export const pauldron = (metal: string): Shape => ({
  spike: teeth("M-3-3l-1-7 5 6z"),
  plate: solid(metal, "M-6 2Q-6-5 0-5T6 2Q0 4-6 2z", 0, -3),
  rivets: holes(ink, "M-3.5 1h8", 0.9, 2.4),
});

/** The pointed steel cap of the miniatures, for a head round the origin. */
export const helmet = (metal: string): Shape => ({
  mail: cut(iron, "M-9-5l-2 12 7-1v-11z"),
  dome: solid(metal, "M-10-4Q-10-12-2-14L0-20L2-14Q10-12 10-4z", 2, -11),
  shine: line(white, "M3-11q3 1 4 3", 1),
  band: tube(gold, "M-9.5-4.5h19", 1.3),
});

export const horns = (colour: string, size = 1): Shape =>
  at(
    {
      near: solid(colour, "M-6 2Q-15-2-10-13Q-9-5-2-3z", -8, -3),
      far: solid(colour, "M6 2Q15-2 10-13Q9-5 2-3z", 8, -3),
      rings: line(ink, "M-11-4l3-1.5M11-4l-3-1.5", 0.6),
    },
    0,
    -6,
    size,
  );
