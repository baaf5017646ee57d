import { cut, disc, holes, line, wash } from "../../../../platform/art/paper";
import { bone, flame, gold, ink, venom } from "../palette";
import { biped, HULK, hound } from "./bodies";
import { at, ball, eye, fire, piece, puppet, roundEye, type Shape, solid, teeth, tube, ward } from "./shapes";

export const muzzle = (fur: string, eyes: string): Shape => ({
  farEar: cut(fur, "M0-6L3-13L5-4z"),
  jaw: cut(fur, "M-2 3L11 6Q8 9.5-2 7z"),
  throat: wash("#8c1f38", "M1 2L12 2L10 6L1 5z"),
  fangs: teeth("M4 2l1 3.5L7 2zM8.5 2l1.2 3.5L11 2z"),
  skull: solid(fur, "M-7-3L-6-13L-1-7Q4-8 6-3L13-1Q14 2.5 10 3H3L0 8L-4 6L-8 7L-7 3L-10 2z", 0, -3),
  nose: wash(ink, disc(12.5, -0.5, 1.7)),
  eye: eye(eyes, 2, -2, 0.95),
});

export const brush = (fur: string): Shape => solid(fur, "M1 2Q-10 4-13-8Q-9-5-7-7Q-3-6 1-2z", -5, -3);

const [grey, dun, coal, pink] = ["#9a8798", "#96785f", "#4a3548", "#f2a0a8"];

export const rat = puppet({ gait: "trot", strike: "throw", size: 0.9, height: 18, box: [-21, -21, 42, 23] }, [
  piece("tail", -8, -7, tube(pink, "M-8-7Q-16-4-15-10T-19-15", 1.2)),
  piece("farLeg", 3, -5, tube(pink, "M3-5v3.5h2", 1.5)),
  piece("nearLeg", -5, -5, tube(pink, "M-5-5v3.5h2", 1.5)),
  piece("body", 0, -8, solid(grey, "M-10-7Q-10-14-6-15l1-2 2 1.5 2-2 1 2Q7-14 7-7Q0-1-10-7z", -1, -13)),
  piece("head", 4, -9, {
    tooth: teeth("M10-7v3.5h2.2V-7z"),
    skull: solid(grey, "M2-10Q3-16 9-14L16-8Q7-3 2-10z", 8, -12),
    ear: cut(grey, disc(3.5, -15.5, 3.6)),
    hollow: wash(pink, disc(3.8, -15.3, 2.1)),
    nose: cut(pink, disc(15.5, -8.3, 1.3)),
    eye: eye("#ff5a4a", 9, -10.5, 0.7),
  }),
]);

export const warg = puppet(
  { gait: "trot", strike: "throw", size: 0.95, height: 33, box: [-28, -36, 61, 38] },
  hound({
    fur: dun,
    back: { hackles: cut("#40303a", "M-11-19l-2-6 6 2-1-6 6 3 0-7 6 5 2-5 5 12z") },
    tail: brush(dun),
    collar: { stripes: line("#40303a", "M-3-22l1 3M1-23l1 4", 1.4) },
    head: { head: at(muzzle(dun, gold), 0, 1, 1.08), scar: line("#e05050", "M-3 1l2 3M-5 2l2 3", 0.9) },
  }),
);

export const hellhound = puppet(
  { gait: "trot", strike: "throw", size: 0.88, height: 33, box: [-26, -36, 56, 38] },
  hound({
    fur: coal,
    back: { low: at(fire(), -4, -18, 0.85, -40), high: at(fire(), 6, -20, 1.25, -32) },
    tail: { whip: tube(coal, "M0 0q-6 0-7-4", 2), tip: at(fire(), -6, -3, 0.7, -30) },
    collar: { cracks: line(flame, "M0-21l2 4-2 3 3 3M-10-14l3 2", 1.2) },
    head: { head: muzzle(coal, gold), embers: line(flame, "M2 4.5l8 1M-5-9l1 4", 1.2) },
  }),
);

const slime = "#f5d020";

const foot = (colour: string): Shape => ({
  body: solid(colour, "M-17-1Q-12-3-9-9Q-4-14 3-11L10-8Q13-1 9 0H-14z", -1, -9),
  frill: holes("#fff6c2", "M-10-2.5H8", 1.2, 2.8),
});

const stalks = (colour: string): Shape => ({
  stalks: tube(colour, "M5-14L3-20M9-14l2.5-5", 1.4),
  head: solid(colour, "M2-5Q0-16 7-16T12-4Q7-1 2-5z", 8, -13),
  near: roundEye(3, -20.5, 2.6),
  far: roundEye(11.5, -19.5, 2.3),
  mouth: wash(ink, "M5.5-10.5q3.5 1 7-.5q-.5 4.5-3.5 4.5t-3.5-4z"),
  teeth: wash(bone, "M6.5-10.3l1 2 1-1.8zM9.5-10.2l1 2 1-2.2z"),
});

export const slug = puppet(
  { gait: "crawl", strike: "bite", size: 0.85, height: 21, box: [-21, -22, 46, 25] },
  [
    piece("body", 0, 0, { foot: foot(slime), spots: holes("#7f8f2a", "M-7-7Q-4-11 1-9", 2.2, 3.6) }),
    piece("head", 7, -5, stalks(slime)),
  ],
);

export const greatSlug = puppet(
  { gait: "crawl", strike: "bite", size: 1.6, height: 44, box: [-33, -45, 73, 48] },
  [
    piece("body", 0, 0, {
      foot: foot("#d877b8"),
      spikes: teeth("M-13-15l-4-3 5-1zM-10-21l-2-5 5 3zM-4-23l2-4 2 5z"),
      shell: ball("#7d62b8", -5, -14, 9.3),
      whorl: line(ink, "M-5-14q2-2 3 1q-1 4-5 2q-4-4 1-7.5q7-1 8 6", 0.7),
      holes: holes(gold, "M-6-8Q-14-11-11-18Q-7-23-1-20", 1, 2.2),
      ward: at(ward, -5, -14, 0.45),
    }),
    piece("head", 7, -5, { head: at(stalks("#d877b8"), 1, 0), drool: line(venom, "M11.5-7v3", 1.1) }),
  ],
);

const mire = "#7d9a3e";

export const swampBeast = puppet(
  { gait: "walk", strike: "cast", size: 0.92, height: 48, box: [-27, -51, 56, 54] },
  biped({
    build: { ...HULK, head: [5, -28, 1.15], shoulder: [13, -25] },
    hide: mire,
    trousers: "#6a5238",
    behind: [
      piece("body", 0, -11, {
        reeds: tube("#a2c450", "M-11-36l-5-10M-8-38l-1-10", 0.8),
        heads: tube("#8a5a36", "M-15.5-45l-1.5-3M-9-47v-3", 2.2),
        rider: at(stalks(slime), -5, -35, 0.7),
      }),
    ],
    dress: {
      weed: cut("#3f6b3a", "M-16-30Q-13-44 2-42Q12-41 14-34L9-36L5-33L0-36L-4-29L-7-34L-11-26L-13-31z"),
      mud: cut("#6a5238", "M-14-14Q0-10 16-15Q15-8 11-8v3l-4-2-4 3-3-3-5 2-2-3Q-12-8-14-14z"),
      left: at(stalks(slime), -10, -8, 0.55),
      right: at(stalks(slime), 5, -5, 0.5),
    },
    head: {
      maw: cut("#24202c", "M-5 3Q2 0 10 2Q10 9 3 9T-5 3z"),
      teeth: teeth("M-3 2.5l1.5 3.5L0 2zM2 1.5l1.5 4L5 1.5zM6.5 1.5l1.2 3.5L9 2z"),
      near: eye(gold, -0.5, -3, 1.1),
      far: roundEye(7, -2.8, 2.2, gold),
    },
  }),
);
