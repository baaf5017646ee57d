import { cut, disc, halo, holes, line, wash } from "../../../../platform/art/paper";
import { bone, frost, gold, ink, iron, stone, venom, white } from "../palette";
import { BURLY, biped, HULK, kilt, SLIM, STUNTED } from "./bodies";
import { wood } from "./gear";
import { at, ball, glare, grin, piece, puppet, roundEye, type Shape, solid, teeth, tube } from "./shapes";

const [mould, pale, brain, blood] = ["#9db894", "#c9cf8a", "#ee8fa6", "#d42846"];

const rotten = (hide: string, eyes = "#fff6c2"): Shape => ({
  skull: solid(hide, "M-9-1Q-9-10 1-10T9.5-1L9 8Q2 11-4 8Q-8 6-9-1z", 2, -5),
  near: roundEye(0, -1.5, 3.3, eyes),
  far: roundEye(7, -1, 2.1, eyes),
  mouth: wash(ink, "M-1 4.5L8 3.5L7.5 7.5L0 8z"),
  teeth: wash(bone, "M.8 4.3h2v2h-2zM5 3.9h1.8v2H5z"),
  stitches: line(ink, "M-6-1v6M-7.3 .5h2.6M-7.3 3h2.6", 0.7),
});

const brains: Shape = {
  lobes: cut(brain, "M-9-4Q-12-9-7-10Q-5-14-1-12Q4-13 4-8L0-6.5L-3-8L-5-4z"),
  folds: line("#a8486a", "M-7-7q1-3 3-2M-2-10h3", 0.8),
};

export const zombie = puppet(
  { gait: "walk", strike: "throw", size: 0.92, height: 40, box: [-12, -42, 35, 45] },
  biped({
    build: { ...SLIM, head: [5, -28, 1.05], limb: 3.8 },
    hide: mould,
    coat: "#5a6fb0",
    trousers: wood,
    groping: true,
    dress: { rags: cut("#5a6fb0", "M-7.5-10l-1.5 6 4-2 2 2 3-3 3 3 2-3 3 1-.5-4") },
    head: at({ face: rotten(mould), brains }, 0, 0, 1, 12),
  }),
);

export const smallZombie = puppet(
  { gait: "walk", strike: "throw", size: 0.53, height: 27, box: [-10, -30, 25, 32] },
  biped({
    build: STUNTED,
    hide: pale,
    coat: "#b0568a",
    groping: true,
    head: at(
      {
        sprout: tube("#55a84c", "M0-9q0-4 4-5", 1.4),
        face: rotten(pale),
        wrap: tube(bone, "M-8-4Q-2-9 7-7", 2),
      },
      0,
      0,
      1,
      -8,
    ),
  }),
);

const crystal: Shape = {
  ice: cut("#e4f8ff", "M-3 0L-4-9L0-16L4-9L3 0z"),
  facet: wash("#6fb4ee", "M0-14.5L3.3-9L2.4 0H0z"),
};

export const iceZombie = puppet(
  { gait: "walk", strike: "throw", size: 0.95, height: 44, box: [-25, -47, 53, 50] },
  biped({
    build: { ...BURLY, head: [6, -29, 0.95] },
    hide: "#8cc4f5",
    trousers: "#3d55a0",
    groping: true,
    behind: [
      piece("body", 0, -9, {
        low: at(crystal, -8, -18, 0.9, -72),
        middle: at(crystal, -7, -24, 1.2, -38),
        top: at(crystal, -2, -28, 1.1, -10),
      }),
    ],
    dress: kilt("#3d55a0", 9, -11),
    head: {
      spike: at(crystal, 3, -7, 0.55, 15),
      face: rotten(frost, white),
      snow: cut(white, "M-9-3Q-10-11 1-11Q9-11 10-5L7-7L4-5L1-7.5L-3-5.5L-5-7z"),
      icicles: teeth("M-2 9l2 5 2-4 2 5 2-5 2 3 1-5z"),
    },
  }),
);

const shroud = "#f1ecff";

export const ghost = puppet(
  { gait: "float", strike: "bite", size: 0.95, height: 38, box: [-24, -41, 52, 43] },
  [
    piece("body", 0, -20, halo("#b9a6ff", 1, -22, 18, 0.16)),
    piece("nearArm", 8, -20, solid(shroud, "M7-23Q16-25 19-17l-3-1-1 3-2-3-6 1z", 13, -22)),
    piece("tail", -3, -14, solid(shroud, "M-8-19Q-11-11-19-12Q-15-6-9-8Q-10-4-13-3Q-4-2 3-12z", -5, -13)),
    piece("body", 0, -20, {
      sheet: solid(
        shroud,
        "M-9-24Q-9-33-5-35L-7-39Q12-38 12-25Q12-12 6-6L4-9Q1-3-4-3L-3-8L-8-7Q-8-15-9-24z",
        4,
        -29,
      ),
      hollows: wash(
        "#2b1d5c",
        "M-2-30l6 3q-1 4-4 3t-2-6zM11-30l-4.5 3q1 4 3 3t1.5-6zM3-19a2.4 3 0 0 1 5 0v3l-2.5-1L3-15z",
      ),
      lights: wash("#d9a8ff", disc(1, -26.2, 1.2) + disc(9, -26.2, 1)),
      lace: holes("#7e6cc4", "M-5-12q5 2 10 0", 1.3, 2.8),
    }),
    piece("farArm", -4, -19, { hand: cut(shroud, "M-5-22Q1-21 1-14l-2-1-2 2-1-3-2-1") }),
  ],
);

const [pallor, velvet] = ["#e9def2", "#352a55"];

export const vampire = puppet(
  { gait: "walk", strike: "cast", size: 1.06, height: 45, box: [-29, -47, 55, 50] },
  biped({
    build: { ...SLIM, head: [2, -30, 0.92], limb: 2.8, shoulder: [6, -19] },
    hide: pallor,
    coat: velvet,
    trousers: velvet,
    behind: [
      piece("tail", 0, -22, {
        cape: cut(velvet, "M-3-24Q-17-25-24-9Q-18-11-17-3Q-12-7-8-2Q0-6 11-3Q12-16 6-24z"),
        lining: wash(blood, "M-3-21Q-14-21-19-11Q-16-10-15.5-6Q-11-8-8-4.5Q0-8 9-5.5Q10-15 5-21z"),
        holes: holes(gold, "M-15-10q4 0 7 3", 1.1, 2.5),
      }),
      piece("body", 0, -9, solid(blood, "M-4-21L-13-35L1-30L15-35L8-21z", 2, -27)),
    ],
    dress: {
      shirt: wash(white, "M-2-22h8L2-13z"),
      jewel: ball(blood, 2, -19, 1.6),
      sash: tube(blood, "M-7-10H7", 1.6),
    },
    weapon: { goblet: cut(gold, "M-3-9h6q0 4-2 5v4h-2v-4q-2-1-2-5z"), wine: line(blood, "M-2-9h4", 1.6) },
    head: {
      ear: cut(pallor, "M-7-2l-6-4q0 7 6 8z"),
      face: solid(pallor, "M-8-2Q-8-10 1-10T9.5-2Q10 7 3 10Q-8 8-8-2z", 3, -2),
      hair: cut(velvet, "M-8 1Q-10-5-11-11Q8-15 10-4Q7-8 3.5-3.5Q-2-10-5-3z"),
      eyes: at(glare("#ff5468"), 0, 1),
      grin: at(grin, 0.5, 2, 0.85),
    },
  }),
);

const grave: Shape = {
  slab: solid(stone, "M-4.5 0V-12Q0-18 4.5-12V0z", 1, -11),
  carving: line(ink, "M-2-11h4M-2-8.5h4", 0.6),
};

export const giantZombie = puppet(
  { gait: "walk", strike: "swing", size: 1.55, height: 83, box: [-51, -87, 118, 91] },
  biped({
    build: { ...HULK, head: [9, -35, 0.95] },
    hide: "#86a884",
    trousers: "#584468",
    behind: [
      piece("body", 0, -11, { low: at(grave, -11, -33, 0.95, -48), high: at(grave, -4, -38, 1, -12) }),
    ],
    dress: {
      patch: wash("#a283ad", "M-12-36Q-7-42-1-41L0-31L-9-28z"),
      seam: line(ink, "M-1-41L0-31L-9-28M-2.5-38h3.5M-2-34.5h3.5M-4-31.5l1 3", 0.6),
      hollow: cut("#2a2038", "M-5-20Q-3-27 5-26T13-19Q11-13 4-13T-5-20z"),
      light: halo(venom, 4, -19, 7, 0.25),
      brood: holes(venom, "M-1-19h2.3M6-17h2.3", 1.6, 2.2),
      ribs: teeth("M-3-24l2 3 1-4.5zM2-26l1.5 4 1.5-4zM8-25l1 4 2-2zM0-14l2-3 1 4z"),
      kilt: kilt("#584468", 13, -11),
    },
    weapon: {
      post: tube(wood, "M0 6V-9", 2.4),
      stone: at(grave, 0, -8, 1.25),
      band: tube(iron, "M-5-11H5", 1.4),
    },
    shield: { cuff: tube(iron, "M-2.5-5l7 1.5", 2.4), chain: holes(iron, "M-4-3q-4 5-2 10", 2.6, 2.6) },
    shoulder: { boils: holes(venom, "M-1-1l3 3", 2, 3.4) },
    head: {
      face: rotten("#9db894", venom),
      brains,
      brow: line(ink, "M-4-5.5L3.5-3L9-4.5", 1.6),
      jaw: solid(iron, "M-5 4l3 3 2-3 2 3 2.5-3 2 3L10 3v7Q2 14-5 10z", 3, 8),
    },
  }),
);
