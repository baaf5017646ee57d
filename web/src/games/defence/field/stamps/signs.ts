/** What shows on an enemy. Each sign has a shape of its own, and each set of them is one picture. */

import { box, cut, type Drawing, disc, holes, line, moved, star, wash } from "../../../../platform/art/paper";
import { fire } from "../../art/kit/charms";
import { oval } from "../../art/kit/shapes";
import { paint } from "../../art/paint";
import { bone, flame, frost, gold, ink, leaf, moss, steel, venom, violet, white } from "../../art/palette";
import { SIGNS } from "../../constants";
import { memo, Stamp } from "../stage/Stamp";
import { burst, DANGER, LIGHT } from "./shapes";

type Sign = keyof typeof SIGNS | "elite";
export const ELITE = 1 << 20;
const BITS = { ...SIGNS, elite: ELITE };

const fine = (fill: string, d: string) => ({ ...cut(fill, d), "stroke-width": 0.8 });
const edged = (colour: string, d: string, width: number): Drawing => ({
  [`edge ${d}`]: line(ink, d, width + 1.6),
  [`line ${d}`]: line(colour, d, width),
});

/** In a row over the health bar, each 10 px across. */
export const BADGES = {
  elite: { crown: fine(gold, "M-5 4V-3L-2.5 0L0-5L2.5 0L5-3V4z") },
  hidden: {
    eye: fine(white, "M-5 0Q0-6 5 0Q0 6-5 0z"),
    pupil: wash(ink, disc(0, 0, 1.8)),
    ...edged(steel, "M-4 4L4-4", 1),
  },
  phased: {
    ghost: fine(frost, "M-4 5V-1A4 4 0 0 1 4-1V5L2 3L0 5L-2 3z"),
    eyes: holes(ink, "M-1.5-1h3.1", 1.5, 3),
  },
  slowed: edged(frost, "M-3.5-4L0-1L3.5-4M-3.5 .5L0 3.5L3.5 .5", 1.6),
  poisoned: { drop: fine(venom, "M0-5.5Q4.5 0 4 2A4 3.6 0 0 1-4 2Q-4.5 0 0-5.5z") },
  cursed: {
    skull: fine("#c9a0ff", "M-2.5 5V2.5A4.5 4.3 0 1 1 2.5 2.5V5z"),
    eyes: holes(ink, "M-1.8-1h3.7", 2.2, 3.6),
  },
  exposed: { halves: fine(flame, "M-1-5L-5-4Q-5 3-1 5L-2 1L0-1zM1.5-5L5.5-4Q5.5 3 1.5 5L.5 1L2.5-1z") },
  gilded: { coin: fine(gold, disc(0, 0, 4.4)), stamp: wash("#b8781e", star(0, 0, 3)) },
  enraged: edged(
    DANGER,
    "M-4.5-1.5Q-1.5-1.5-1.5-4.5M4.5-1.5Q1.5-1.5 1.5-4.5M-4.5 1.5Q-1.5 1.5-1.5 4.5M4.5 1.5Q1.5 1.5 1.5 4.5",
    1.3,
  ),
  blocked: edged(bone, "M-4 4L4-4M4 4L-4-4M-4 1.5L-1.5 4M4 1.5L1.5 4", 1.2),
} satisfies Partial<Record<Sign, Drawing>>;

export const BEATS = 3;

const orbit = (beat: number, count: number, piece: Drawing): Drawing =>
  Object.assign(
    {},
    ...Array.from({ length: count }, (_, index) => {
      const angle = ((index + beat / BEATS) / count) * 2 * Math.PI;
      return moved(piece, Math.cos(angle) * 11, Math.sin(angle) * 3.5 - 28);
    }),
  );

/** On a body that is `WORN_HEIGHT` tall, at one of the `BEATS`. */
export const WORN = {
  statue: () => ({
    base: cut(gold, box(-13, -2, 26, 6)),
    glints: wash(white, star(-8, -24, 4) + star(8, -13, 3)),
  }),
  rooted: () => ({
    ...edged(moss, "M-12 3Q-13-8-4-12M12 3Q14-7 4-10M-2 4Q5-2-1-7", 2.4),
    leaf: fine(leaf, "M-11-6q-7-1-6-7q6 1 6 7z"),
  }),
  frozen: () => ({
    ice: { ...wash(frost, "M-15 3L-17-19L-8-36L7-38L16-22L15 3z", 0.45) },
    edge: line(white, "M-15 3L-17-19L-8-36L7-38L16-22L15 3zM-11-18L-6-29", 1.2),
  }),
  burning: (beat) => ({
    ...moved(fire(), -7, -4 - beat * 2, 1.05 - beat * 0.14),
    ...moved(fire(), 7, -13, 0.7 + ((beat + 1) % BEATS) * 0.12),
  }),
  shelled: () => ({
    dome: wash(bone, "M-19 2C-23-48 23-48 19 2Q0 8-19 2z", 0.25),
    plates: line(
      bone,
      "M-19 2C-23-48 23-48 19 2Q0 8-19 2zM-18-14l9-3 9 5 9-5 9 3M-9-17l1-16M9-17l-1-16M0-12V4",
      1.1,
    ),
  }),
  stunned: (beat) => orbit(beat, 3, { star: fine(gold, burst(5, 1.9, 4.4)) }),
  staggered: (beat) => ({
    whirl: line(LIGHT, oval(0, -28, 14, 4.5), 1.2),
    ...orbit(beat, 2, { bolt: fine(violet, "M1-6L-4 1H0L-1 6L4-1H0z") }),
  }),
  hunted: () => edged(DANGER, `${disc(0, -17, 10)}M0-31v8M0-3v-8M-14-17h8M14-17h-8`, 1.4),
} satisfies Partial<Record<Sign, (beat: number) => Drawing>>;
export const WORN_HEIGHT = 34;

const maskOf = (signs: string[]) => signs.reduce((mask, sign) => mask | BITS[sign as Sign], 0);
const within = <Value>(all: Record<string, Value>, signs: number) =>
  Object.entries(all).flatMap(([sign, value]) => (signs & BITS[sign as Sign] ? [value] : []));

export const BADGED = maskOf(Object.keys(BADGES));
export const WEARABLE = maskOf(Object.keys(WORN));

export const badges = memo((signs: number) => {
  const row = within<Drawing>(BADGES, signs);
  const half = row.length * 5;
  return new Stamp([-half - 2, -7, 2 * half + 4, 14], (pen) => {
    for (const [index, badge] of row.entries()) paint(pen, moved(badge, index * 10 + 5 - half, 0));
  });
});

/** By signs, and then by size. */
export const worn = memo((signs: number) =>
  memo((size: number) =>
    Array.from(
      { length: BEATS },
      (_, beat) =>
        new Stamp([-21 * size, -45 * size, 42 * size, 54 * size], (pen) => {
          pen.scale(size, size);
          for (const draw of within<(beat: number) => Drawing>(WORN, signs)) paint(pen, draw(beat));
        }),
    ),
  ),
);

const NOTCHES = 24;

function bars(width: number, height: number, colour: (share: number) => string) {
  const all = Array.from({ length: NOTCHES + 1 }, (_, notch) => {
    const [left, share] = [-width / 2, notch / NOTCHES];
    return new Stamp([left - 1, -1, width + 2, height + 2], (pen) =>
      paint(pen, {
        frame: wash(ink, box(left - 1, -1, width + 2, height + 2), 0.9),
        level: wash(colour(share), box(left, 0, width * share, height)),
      }),
    );
  });
  return (share: number) => all[Math.min(NOTCHES, Math.ceil(share * NOTCHES))] as Stamp;
}

const vigour = (share: number) => (share > 0.5 ? "#7fdc5c" : share > 0.25 ? gold : DANGER);
export const healthBar = bars(22, 2.6, vigour);
export const bossBar = bars(48, 4.5, vigour);
export const staggerBar = bars(48, 2, () => frost);
