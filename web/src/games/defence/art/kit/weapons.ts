/** Each is gripped at the origin and points up. */
import { cut, type Drawing, disc, holes, line } from "../../../../platform/art/paper";
import * as c from "./colours";
import { at, fine, pair, rod, shade, shine, stack } from "./shapes";

const hilt = (colour: string) =>
  stack(rod(c.bark, "M0-2V4"), fine(colour, disc(0, 5, 1.7)), rod(colour, "M-4-3.5h8", 1.6));

export const sabre = (blade = c.steel, size = 1) =>
  at(
    stack(
      cut(blade, "M-2-4Q0-12-2-19l-2-7Q6-20 4.5-11L2-4z"),
      shine("M1-5Q4-15-2-23Q5-19 3.6-11z"),
      hilt(c.gold),
    ),
    0,
    0,
    size,
  );

export const sword = (blade = c.steel, size = 1, guard = c.gold) =>
  at(
    stack(
      cut(blade, "M-2.6-4L-3.4-21L0-27l3.4 6L2.6-4z"),
      shade("M0-4V-27l3.4 6L2.6-4z"),
      line(c.white, "M-1.6-12v-8", 0.8),
      hilt(guard),
    ),
    0,
    0,
    size,
  );

export const dagger = (blade = c.steel, size = 1) =>
  at(
    stack(
      cut(blade, "M-2-3Q-3-10 3-16Q2-9 2.4-3z"),
      shine("M-1-4Q-2-9 1.5-13z"),
      at(hilt(c.brass), 0, 0, 0.75),
    ),
    0,
    0,
    size,
  );

const bit = (blade: string) =>
  stack(cut(blade, "M0-19q4 0 6-4Q14-15 6-8q-2-4-6-4z"), shine("M6.3-21.5Q12.5-15 6.3-9.5Q9-15 6.3-21.5z"));

export const axe = (blade = c.steel, size = 1) => at(stack(bit(blade), rod(c.wood, "M0 6V-21")), 0, 0, size);

export const doubleAxe = (blade = c.steel, size = 1) =>
  at(
    stack(at(pair(bit(blade)), 0, -2), rod(c.wood, "M0 6V-23"), fine(c.gold, disc(0, -17.5, 2))),
    0,
    0,
    size,
    8,
  );

export const hammer = (head = c.steel, size = 1) =>
  at(
    stack(
      rod(c.wood, "M0 6V-14"),
      cut(head, "M-7-22H7l1 1v8l-1 1H-7l-1-1v-8z"),
      shade("M-8-15H8v2l-1 1H-7z"),
      line(c.gold, "M-3.5-21v8M3.5-21v8", 1.3),
    ),
    0,
    0,
    size,
    8,
  );

export const mace = (head = c.steel, size = 1) =>
  at(
    stack(
      rod(c.brass, "M0 5V-13"),
      cut(head, "M0-26l2 3l5 2l-1 4l1 3l-5 3h-4l-5-3l1-3l-1-4l5-2z"),
      fine(head, "M0-24Q5-17 0-11Q-5-17 0-24z"),
      shade("M0-24Q5-17 0-11z"),
    ),
    0,
    0,
    size,
  );

export const staff = (top: Drawing, size = 1, shaft = c.wood) =>
  stack(rod(shaft, "M0 12V-19"), fine(c.gold, "M-3.5-20h7L1.5-16h-3z"), at(top, 0, -19 - size * 5, size));

export const crook = (top: Drawing, size = 1) =>
  stack(rod(c.wood, "M0 12Q1-4 0-15C10-18 8-30 0-28"), at(top, 1.5, -22, size));

export const scythe = (blade = c.steel, size = 1) =>
  stack(
    rod(c.bone, "M0 12V-27", 1.6),
    at(stack(cut(blade, "M-3-3Q11-6 15 8Q8 1-2 3z"), shade("M-2 1Q9-2 15 8Q8 1-2 3z")), 0, -25, size),
  );

/** Hovers over an open hand. */
export const conjured = (thing: Drawing, size = 1) => at(thing, 2, -2 - size * 5.5, size);

export const arrow = (head = c.steel) =>
  stack(
    rod(c.sand, "M-7 0H7", 0.7),
    fine(head, "M6-2.6L12 0L6 2.6z"),
    fine(c.scarlet, "M-9-2h3l2 2l-2 2h-3l1-2z"),
  );

export const bow = (limb = c.wood, size = 1, arrows = 1, head = c.steel) =>
  at(
    stack(
      line(c.parchment, "M-4-14L-6 0L-4 14", 0.7),
      rod(limb, "M-3-17Q-6-14-1-11Q5-7 1 0Q5 7-1 11Q-6 14-3 17"),
      ...Array.from({ length: arrows }, (_, index) =>
        at(at(arrow(head), 7, 0), -6, 0, 1, (index - (arrows - 1) / 2) * 20),
      ),
    ),
    1,
    -1,
    size,
  );

export const harp = (frame = c.brass, finial?: Drawing) =>
  stack(
    cut(c.soot, "M-5-11L9-13L1 8z"),
    line(c.parchment, "M-2-11V-1M.7-10V5M3.4-11V1M6-12v6", 0.7),
    rod(frame, "M-6-12L0 8Q11-2 10-14Q7-17 4-13T-6-12z", 2.3),
    holes(c.white, "M1.5 6Q10.5-2 10-13", 0.9, 3),
    at(finial, 10, -17, 0.7),
  );

export const buckler = (colour: string, emblem?: Drawing, size = 1) =>
  at(
    stack(
      cut(c.steel, disc(0, 0, 7)),
      fine(colour, disc(0, 0, 5.3)),
      holes(c.gold, disc(0, 0, 4), 1, 2.5),
      emblem ? at(emblem, 0, 0, 0.7) : fine(c.gold, disc(0, 0, 2)),
    ),
    0,
    0,
    size,
  );

export const shield = (colour: string, emblem: Drawing, size = 1, rim = c.gold) =>
  at(
    stack(
      cut(rim, "M0-9Q3-7 7-7Q8 6 0 10Q-8 6-7-7Q-3-7 0-9z"),
      at(fine(colour, "M0-9Q3-7 7-7Q8 6 0 10Q-8 6-7-7Q-3-7 0-9z"), 0, 0, 0.76),
      shade("M0-9Q-3-7-7-7Q-8 6 0 10z"),
      at(emblem, 0, 0, 0.62),
    ),
    0,
    0,
    size,
  );
