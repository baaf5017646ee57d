import { cut, type Drawing, disc, holes, line, mirrored, star } from "../../../platform/art/paper";
import type { OptionId } from "../../../protocol";

const PAPER = "var(--shape-paper)";
/** What shows through the cuts. */
const LIGHT = "var(--shape-light)";

const leaf = cut(PAPER, "M0 47C-6 26-20 14-42 12C-34 20-34 44 0 47z");

/** About the origin, 100 across: one hollow, one on a stalk, one wide, one tall, one round and one pointed. */
export const MOTIFS: Record<OptionId, Drawing> = {
  a: {
    moon: cut(PAPER, "M6-46a46 46 0 1 0 39 65A39 39 0 0 1 6-46z"),
    star: cut(PAPER, star(25, -16, 16)),
    holes: holes(LIGHT, "M-24-24A36 36 0 0 0 16 35", 4.5, 10),
  },
  b: {
    stalk: line(PAPER, "M0 0v45", 6),
    left: leaf,
    right: mirrored(leaf),
    cup: cut(
      PAPER,
      "M0 12C-28 12-20-22-31-42Q-17-40-11-29Q-9-41 0-49Q9-41 11-29Q17-40 31-42C20-22 28 12 0 12z",
    ),
    petals: line(LIGHT, "M-11-24Q-12-6 0 4Q12-6 11-24M-25 24Q-18 34-9 39M25 24Q18 34 9 39", 2.5),
  },
  c: {
    fins: cut(PAPER, "M-18-20Q-8-36 12-36Q6-26 10-14zM-12 20Q-6 33 8 34Q4 24 7 15z"),
    body: cut(PAPER, "M-49 0C-34-30 4-30 25-5Q34-22 49-25Q38 0 49 25Q34 22 25 5C4 30-34 30-49 0z"),
    eye: cut(LIGHT, disc(-32, -4, 3.6)),
    scales: line(LIGHT, "M-23-14q9 14 0 28M-8-13q9 6 0 12M-8 1q9 6 0 12M4-6q9 6 0 12", 2.5),
  },
  d: {
    tail: line(PAPER, "M10 43C40 46 44 28 35 16S32-6 40-8", 8),
    body: cut(PAPER, "M-30 47C-20 36-32 14-24-8H2C8 6 26 14 24 34Q23 47 10 47z"),
    head: cut(PAPER, "M-34-49L-20-38H-6L8-49Q11-36 10-24C10-1-36-1-36-24Q-37-36-34-49z"),
    eyes: cut(LIGHT, "M-29-25q7-5 12 2q-8 4-12-2zM3-25q-7-5-12 2q8 4 12-2z"),
    collar: holes(LIGHT, "M-20-1q9 5 19-1", 4, 6.5),
    haunch: line(LIGHT, "M-2 41C-10 30-2 20 8 21", 2.5),
  },
  e: {
    crown: cut(PAPER, "M-9-26L-17-47L-6-41L0-50L6-41L17-47L9-26z"),
    fruit: cut(PAPER, disc(0, 9, 40)),
    split: line(LIGHT, "M6-17C-20-8-20 26 6 35C26 24 26-6 6-17z", 2.5),
    seeds: cut(LIGHT, [disc(5, -4, 4), disc(-3, 9, 4), disc(11, 9, 4), disc(5, 22, 4)].join("")),
  },
  f: {
    trunk: line(PAPER, "M0 30v16", 10),
    crown: cut(PAPER, "M0-50L23-19H12L35 8H21L46 35H-46L-21 8H-35L-12-19H-23z"),
    boughs: line(LIGHT, "M0-24v50M-9-3L0-11L9-3M-17 23L0 9L17 23", 2.5),
  },
};
