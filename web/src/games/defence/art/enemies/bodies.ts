import { cut, disc, holes, line, wash } from "../../../../platform/art/paper";
import type { Joint, Part } from "../figure";
import { gold, ink } from "../palette";
import { at, ball, piece, type Shape, shade, solid, tube } from "./shapes";

interface Build {
  hip: [x: number, y: number];
  shoulder: [x: number, y: number];
  head: [x: number, y: number, size: number];
  limb: number;
  trunk: string;
}

export const SLIM: Build = {
  hip: [3.5, -9],
  shoulder: [6, -17],
  head: [2, -28, 1.05],
  limb: 3.2,
  trunk: "M-6-22Q0-24 6-22Q9-15 7-7Q0-5-7-7Q-9-15-6-22z",
};
export const STUNTED: Build = { ...SLIM, head: [2, -29, 1.3] };
export const BONY: Build = {
  ...SLIM,
  limb: 2.1,
  trunk: "M-6-21H6Q8-14 2-12v2l4-1-2 4h-8l-2-4 4 1v-2Q-8-14-6-21z",
};
export const ROBED: Build = { ...SLIM, trunk: "M-6-23H6Q10-12 11-3Q0 0-13-3Q-9-12-6-23z" };
export const BURLY: Build = {
  hip: [5, -9],
  shoulder: [10, -21],
  head: [4, -30, 0.95],
  limb: 5,
  trunk: "M-11-26Q-2-32 10-26Q14-18 8-8Q0-5-8-8Q-15-18-11-26z",
};
export const HULK: Build = {
  hip: [7, -11],
  shoulder: [14, -29],
  head: [6, -38, 1],
  limb: 7,
  trunk: "M-15-35Q-6-47 10-39Q17-35 16-26Q20-12 9-8Q0-5-10-9Q-19-16-15-35z",
};

/** The head is drawn round its centre, 9 in radius, and what a hand holds round its grip. */
interface Biped {
  build: Build;
  hide: string;
  coat?: string;
  trousers?: string;
  dress?: Shape;
  head: Shape;
  weapon?: Shape;
  shield?: Shape;
  shoulder?: Shape;
  /** Both arms are held out in front. */
  groping?: boolean;
  behind?: Part[];
}

export function biped(who: Biped): Part[] {
  const { build, hide, coat = hide, trousers = hide, dress = {}, weapon = {}, shield = {} } = who;
  const { limb, trunk } = build;
  const [[hipX, hipY], [x, y], [headX, headY, headSize]] = [build.hip, build.shoulder, build.head];
  const leg = (joint: Joint, from: number, tone: (colour: string) => string) =>
    piece(joint, from, hipY, {
      shin: tube(tone(trousers), `M${from} ${hipY}V${-limb / 2 - 1}`, limb),
      foot: at({ sole: cut(tone(hide), "M-3 0v-3Q1-5 4-2.5L6-3Q6 0 4 0z") }, from, 0, 0.4 + limb / 8),
    });
  const arm = (joint: Joint, from: number, right: number, down: number, under: Shape, over: Shape) =>
    piece(joint, from, y, {
      arm: tube(hide, `M${from} ${y}q${right * 0.5} ${down * 0.7} ${right} ${down}`, limb),
      under: at(under, from + right, y + down, 1, 16),
      fist: ball(hide, from + right, y + down, limb * 0.62 + 0.6),
      over: at(over, from + right, y + down),
      rivet: wash(ink, disc(from, y, 0.7), 0.5),
      shoulder: at(who.shoulder ?? {}, from, y),
    });
  return [
    ...(who.behind ?? []),
    leg("farLeg", hipX, shade),
    leg("nearLeg", -hipX, (colour) => colour),
    arm("nearArm", x, who.groping ? 12 : 6 + limb / 2, who.groping ? -1 : limb, weapon, {}),
    piece("body", 0, hipY, { trunk: solid(coat, trunk, 2, y - 2), dress }),
    piece("head", headX, headY + 7, at(who.head, headX, headY, headSize)),
    who.groping
      ? arm("farArm", 1 - x, 11, 2, {}, {})
      : arm("farArm", -x, -limb * 0.8, limb * 1.9, {}, shield),
  ];
}

/** A belt and a ragged skirt, `wide` to either side. */
export const kilt = (colour: string, wide: number, y = -12): Shape => ({
  skirt: cut(
    colour,
    `M${-wide} ${y}H${wide}l1 7l${-wide / 2} -2l${-wide / 2} 3l${-wide / 2} -3l${-wide / 2 - 2} 2z`,
  ),
  belt: tube(shade(colour), `M${-wide} ${y}q${wide} 2 ${wide * 2} 0`, 1.8),
  studs: holes(gold, `M${1 - wide} ${y}q${wide} 2 ${wide * 2 - 2} 0`, 1.3, 3),
});

export const hem = (colour: string): Shape => ({
  band: line(colour, "M-11-4.5Q0-2 9.5-4.5M3-20L4-4", 2.4),
  holes: holes(ink, "M-11-4.5Q0-2 9.5-4.5M3-20L4-4", 1, 2.6),
});

interface Hound {
  fur: string;
  back?: Shape;
  tail: Shape;
  head: Shape;
  collar?: Shape;
}

/**
 * Legs in diagonal pairs, as in a trot. The head is drawn round its centre. A `bite` would lunge it off its
 * hind legs, so it strikes with the shorter `throw`.
 */
export function hound({ fur, back = {}, tail, head, collar = {} }: Hound): Part[] {
  const leg = (joint: Joint, x: number, colour: string, bend: number) =>
    piece(joint, x, -12, tube(colour, `M${x} -12l${bend} 5.5L${x} -2.5h2`, 3.4));
  return [
    piece("tail", -13, -17, at(tail, -13, -17)),
    leg("farLeg", -7, shade(fur), -2),
    leg("nearLeg", 9, shade(fur), 0),
    leg("nearLeg", -11, fur, -2.5),
    leg("farLeg", 4, fur, 0),
    piece("body", 0, -14, {
      back,
      trunk: solid(fur, "M-15-15Q-15-22-6-21Q6-28 12-20Q15-10 6-8Q0-8-4-11Q-15-7-15-15z", 2, -21),
      holes: holes(gold, "M-11-17Q-6-18-1-17", 1.1, 2.6),
      collar,
    }),
    piece("head", 10, -19, at(head, 14, -21)),
  ];
}

/** A wing drawn up and back from the origin, on either side of a body whose shoulders are at `y`. */
export const wings = (wing: Shape, y: number, size = 1, apart = 3): Part[] =>
  (["farWing", "nearWing"] as const).map((joint) => {
    const side = joint === "farWing" ? -1 : 1;
    const placed = piece(joint, -apart * side, y, at(wing, -apart, y, size));
    const turned = Object.entries(placed.drawing).map(([name, each]) => [
      name,
      { ...each, transform: `scale(${side} 1) ${each.transform}` },
    ]);
    return { ...placed, drawing: Object.fromEntries(turned) };
  });

export const leatherWing = (web: string, rib: string): Shape => ({
  web: solid(web, "M0-1L-9-14Q-19-13-23-1Q-18-4-15 2Q-11-2-7 4Q-4 1 0 4z", -9, -10),
  ribs: line(rib, "M-9-13Q-14-7-15 0M-9-13Q-8-6-7 2", 0.8),
  holes: holes(gold, "M-19-5Q-11-3-3 0", 1.1, 3.2),
  arm: tube(rib, "M0 0L-9-13.5Q-18-13-22-3", 1),
});
