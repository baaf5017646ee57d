import { cut, holes, line, wash } from "../../../../platform/art/paper";
import { bone, flame, gold, ink } from "../palette";
import { leatherWing, wings } from "./bodies";
import {
  at,
  ball,
  eye,
  fire,
  glare,
  grin,
  piece,
  puppet,
  type Shape,
  shade,
  solid,
  teeth,
  tube,
} from "./shapes";

const [fur, plumage, scales] = ["#8670b8", "#4f7fe0", "#f0602e"];

export const bat = puppet({ gait: "fly", strike: "bite", size: 0.72, height: 20, box: [-26, -23, 56, 27] }, [
  ...wings(leatherWing("#6c58a0", "#b7a4e0"), -11, 0.95, 5),
  piece("body", 0, -10, {
    feet: tube(fur, "M-3-4v3M3-4v3", 1.2),
    ears: cut(fur, "M-8-14L-8-27L-1-19zM8-14L8-27L1-19z"),
    hollows: wash("#f2a0a8", "M-6.5-18v-5l3 3.5zM6.5-18v-5l-3 3.5z"),
    body: ball(fur, 0, -12, 9),
    face: at({ eyes: glare("#ff6a5a"), grin }, -2.5, -12.5),
  }),
]);

const featherWing: Shape = {
  quills: cut("#f4eefc", "M0-2L-10-15L-26-15L-21-10L-25-7L-19-5L-21-1L-14-1L-14 3L-8 2L-5 5L0 4z"),
  coverts: solid(plumage, "M0-2Q-4-14-11-15L-21-14Q-18-10-16-10Q-17-5-12-5Q-12 0-7-1Q-5 4 0 3z", -8, -9),
  holes: holes(gold, "M-14-12Q-8-9-4-2", 1.3, 3),
};

export const harpy = puppet(
  { gait: "fly", strike: "bite", size: 0.86, height: 36, box: [-31, -39, 67, 43] },
  [
    ...wings(featherWing, -18),
    piece("tail", -3, -10, { fan: cut("#e0508c", "M-2-13L-17-9l5 2-4 4 6-1-1 4L1-8z") }),
    piece("body", 0, -12, {
      talons: tube(gold, "M-2-8v5l-2 2M-2-3l2 2M4-8l1 5-1.5 2M5-3l3 1", 1.2),
      trunk: solid(plumage, "M-5-22H6Q10-12 3-6Q-9-5-5-22z", 2, -18),
      down: line("#f4eefc", "M-2-16l2 2 2-2 2 2 2-2M-1-12l2 2 2-2", 1.1),
    }),
    piece(
      "head",
      2,
      -21,
      at(
        {
          hair: solid("#e0508c", "M9-4Q8-13-2-12L-12-15L-10-9L-17-7L-11-3L-15 4L-8 3L-8 9L2 4z", -2, -7),
          face: solid("#f6d2b0", "M-5-3L3-7L9-4Q11 6 3 9Q-6 7-5-3z", 4, -1),
          eyes: glare(gold),
          beak: cut(gold, "M2 2Q9 0 11 6L6 5L4 7z"),
          diadem: holes(gold, "M-5-6Q1-11 7-7", 1.7, 2.8),
        },
        2,
        -27,
        0.9,
      ),
    ),
  ],
);

const claw = (colour: string, x: number): Shape =>
  at({ leg: tube(colour, "M0-10l-2 4 3 3", 3.6), nails: teeth("M1-5l5 2-3 1 1 2-4-1z") }, x, 0);

export const youngDragon = puppet(
  { gait: "fly", strike: "bite", size: 1.25, height: 65, box: [-49, -71, 96, 75] },
  [
    piece("farWing", 2, -24, at(leatherWing("#e08a3c", "#b03030"), 2, -24, 1.3, 62)),
    piece("nearWing", -2, -23, at(leatherWing("#ffb648", "#b03030"), -2, -23, 1.5, 18)),
    piece("tail", -8, -14, {
      tip: at(fire(), -28, -15, 0.7, -25),
      tail: solid(scales, "M-6-20Q-16-10-22-11Q-26-12-27-18Q-32-7-22-5Q-12-4-4-9z", -14, -10),
    }),
    piece("body", 0, -15, {
      farLeg: claw(shade(scales), 6),
      spines: cut(gold, "M-12-17l-4-5 6 0-1-6 6 3 1-6 5 5z"),
      trunk: solid(scales, "M-12-15Q-11-25 1-25Q4-28 4-35H14Q13-28 14-20Q13-7 0-7Q-11-7-12-15z", 3, -21),
      belly: cut("#ffe2a0", "M13.5-30Q13-26 14-20Q13-8 1-7Q9-14 9-29z"),
      plates: line(ink, "M9-24h4M8-20l5 1M7-16l5 2M5-12l3 2", 0.6),
      holes: holes(gold, "M-8-17q5-6 12-3M-5-15q4-3 8-1", 1.2, 2.7),
      nearLeg: claw(scales, -4),
    }),
    piece("head", 9, -30, {
      horns: cut(bone, "M7-41Q0-42-3-49Q3-45 10-44zM11-43Q7-46 7-51Q10-46 14-44z"),
      frill: cut(gold, "M5-40l-6 1 4 3-3 3 6 0z"),
      jaw: cut("#ffe2a0", "M9-34L24-29Q18-25 8-30z"),
      breath: at(fire(flame), 18, -32, 0.8, 98),
      fangs: teeth("M16-34l1 3.5 2-3.5zM21-34l1 3.5 2-3.5z"),
      skull: solid(scales, "M3-37Q4-45 12-44Q16-44 18-40L23-41Q28-39 26-34L13-33Q4-28 3-37z", 12, -41),
      nostril: line(ink, "M23-38h1", 1.2),
      eye: eye(gold, 12.5, -38.5, 1.1),
    }),
  ],
);
