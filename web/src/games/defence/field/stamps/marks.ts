/** What the field draws to guide the player, and the marks on towers. */

import { box, cut, type Drawing, disc, holes, line, moved, star, wash } from "../../../../platform/art/paper";
import { oval } from "../../art/kit/shapes";
import { colourOf, paint } from "../../art/paint";
import { cobalt, frost, gold, ink, leaf, turquoise, violet, white } from "../../art/palette";
import { around, memo, Stamp, stampOf } from "../stage/Stamp";
import { DANGER, LIGHT } from "./shapes";

const outlined = (colour: string, d: string, width: number): Drawing => ({
  edge: { ...line(ink, d, width + 2), opacity: 0.7 },
  stroke: line(colour, d, width),
});

export const reach = memo((colour: string) =>
  memo((radius: number) =>
    stampOf(radius + 3, {
      inside: wash(colour, disc(0, 0, radius), 0.1),
      ...outlined(colour, disc(0, 0, radius), 1.6),
      lace: { ...holes(colour, disc(0, 0, radius - 5), 1.8, 9), opacity: 0.8 },
    }),
  ),
);

export const gaze = memo((radius: number) =>
  stampOf(radius + 2, { edge: { ...line("#c9a0ff", disc(0, 0, radius), 1.5), "stroke-dasharray": "7 9" } }),
);

export const openCell = stampOf(22, {
  ground: wash(LIGHT, box(-20, -20, 40, 40), 0.13),
  edge: { ...line(LIGHT, box(-20, -20, 40, 40), 1), opacity: 0.45 },
});

export const corners = memo((colour: string) =>
  stampOf(26, outlined(colour, "M-22-11v-11h11M11-22h11v11M22 11v11H11M-11 22h-11V11", 2.6)),
);

export const footRing = memo(
  (colour: string) =>
    new Stamp([-25, -12, 50, 24], (pen) => paint(pen, outlined(colour, oval(0, 0, 21, 8.5), 2))),
);

export const allowed = stampOf(10, {
  seal: cut(leaf, disc(0, 0, 8)),
  tick: line(white, "M-4 0l3 3 5-6", 2.2),
});
export const barred = stampOf(10, {
  seal: cut(DANGER, disc(0, 0, 8)),
  bar: line(white, "M-3-3l6 6M3-3l-6 6", 2.2),
});

export const pennant = stampOf(24, {
  ground: line(turquoise, oval(0, 0, 8, 3.4), 1.5),
  pole: line(ink, "M0 0V-21", 1.8),
  cloth: cut(turquoise, "M0-21l13 4.5L0-12z"),
});

export const heroPin = stampOf(8, {
  pin: cut(turquoise, "M-6-5L0-2.5L6-5L0 5z"),
  shine: wash(white, "M-4-3.3L0-1.5V2.5z", 0.7),
});

export const wings = stampOf(11, {
  bird: cut(frost, "M7 0L1-2Q1-8-7-10Q-3-5-4-2L-8 0L-4 2Q-3 5-7 10Q1 8 1 2z"),
});

export const blessing = stampOf(9, {
  star: { ...cut(LIGHT, star(0, 0, 6.5)), "stroke-width": 0.8 },
  core: wash(gold, disc(0, 0, 1.8)),
});

export const silence = stampOf(12, {
  seal: cut(violet, disc(0, 0, 10)),
  shackle: line(white, "M-3-1v-2a3 3 0 0 1 6 0v2", 1.6),
  lock: wash(white, box(-4.5, -1, 9, 7)),
});

export const soulEye = stampOf(10, {
  lids: cut("#e6c8ff", "M-9 0Q0-9 9 0Q0 9-9 0z"),
  iris: wash(violet, disc(0, 0, 3.6)),
  pupil: wash(ink, oval(0, 0, 1.1, 3)),
});

const pip = (colour: string, d: string): Drawing => ({ pip: { ...cut(colour, d), "stroke-width": 0.8 } });
const PIPS: Record<string, Drawing> = {
  strength: pip(DANGER, box(-2, -2, 4, 4)),
  agility: pip(leaf, "M0-2.8L2.6 2H-2.6z"),
  intelligence: pip(cobalt, disc(0, 0, 2.2)),
};

/** For books' ids, one for each copy, joined by spaces. */
export const pips = memo((books: string) => {
  const row = books.split(" ");
  const half = row.length * 2.5;
  return new Stamp([-half - 3, -5, 2 * half + 6, 10], (pen) => {
    paint(pen, { ribbon: line(LIGHT, `M${1 - half} 0H${half - 1}`, 7) });
    for (const [index, book] of row.entries()) paint(pen, moved(PIPS[book] ?? {}, index * 5 + 2.5 - half, 0));
  });
});

export const GLYPH_WIDTH = 7;

/** Digits and signs, by colour. */
export const glyph = memo((colour: string) =>
  memo(
    (character: string) =>
      new Stamp(around(8), (pen) => {
        pen.font = `900 12px ${getComputedStyle(document.body).fontFamily}`;
        [pen.textAlign, pen.textBaseline, pen.lineJoin] = ["center", "middle", "round"];
        [pen.lineWidth, pen.strokeStyle, pen.fillStyle] = [2.6, colourOf(ink), colourOf(colour)];
        pen.strokeText(character, 0, 1);
        pen.fillText(character, 0, 1);
      }),
  ),
);
