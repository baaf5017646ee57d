/** Clothes and what is worn on the back, drawn on a body whose feet are at the origin. */
import { cut, type Drawing, disc, halo, holes, line, wash } from "../../../../platform/art/paper";
import * as c from "./colours";
import { at, fine, oval, pair, rod, shade, shine, stack, wheel } from "./shapes";

const sash = (colour: string) =>
  stack(
    fine(colour, "M-7.4-14.5Q0-13 7.4-14.5l.5 3.4Q0-9.5-7.9-11.1z"),
    fine(colour, "M-3-11l-2 6l3.5-1l1-5z"),
  );

export const GARMENTS = {
  kaftan: (coat: string, trim: string) =>
    stack(
      cut(coat, "M-6-23H6Q8-19 7-13L10-5Q0-2.5-10-5L-7-13Q-8-19-6-23z"),
      shade("M-6-23h3Q-5-12-4-4l-6-1l3-8Q-8-19-6-23z"),
      line(trim, "M2.5-21V-5", 1.6),
      holes(c.parchment, "M-7.5-6.4Q0-4.5 8-6.4", 1.1, 2.6),
      sash(trim),
    ),
  robe: (coat: string, trim: string) =>
    stack(
      cut(coat, "M-6-23H6Q8-19 7-13L11-2.5Q0 0-11.5-2.5L-7-13Q-8-19-6-23z"),
      shade("M-6-23h3Q-5-12-5-1.5l-6.5-1L-7-13Q-8-19-6-23z"),
      line(trim, "M-9-3.5l2.3-2l2.3 2.6l2.3-2.4l2.3 2.6l2.3-2.6l2.3 2.4l2.3-2.6l2 2", 1.1),
      line(trim, "M-3-22l5 7l3-7", 1.4),
      sash(trim),
    ),
  breeches: (coat: string, trim: string, skin: string) =>
    stack(
      cut(skin, "M-7-23H7Q10-19 7-12H-7Q-10-19-7-23z"),
      shade("M-7-23h3v11h-3Q-10-19-7-23z"),
      cut(coat, "M-7-13H7Q12-6 7-4L0-6L-7-4Q-12-6-7-13z"),
      shade("M-7-13h3v8l-3 1Q-12-6-7-13z"),
      rod(coat, "M-5-21.5L5-14", 2.4),
      sash(trim),
    ),
};

export const leg = (boot: string) =>
  stack(cut(boot, "M-2.5-9h5v5.5Q5-3 6.5-4.5Q7 .5 2 .5h-4.5z"), shade("M-2.5-9h2V.5h-2z"));

export const cuirass = (metal: string) =>
  stack(
    pair(cut(metal, "M1-12h6.5L10-6L3-4.5z")),
    cut(metal, "M-7-22H7Q9-16 6.5-11.5Q0-9-6.5-11.5Q-9-16-7-22z"),
    shade("M-7-22h3Q-5-15-2-10.5l-4.5-1Q-9-16-7-22z"),
    shine(oval(3, -17, 2, 2.4)),
    holes(c.ink, "M-5-13Q0-11 5.5-13", 0.9, 2.4),
  );

export const pauldron = (metal: string) =>
  stack(
    cut(metal, "M-5 3C-6-5 6-5 5.5 3Q0 1.3-5 3z"),
    shine("M-2-1.5Q1-3 3-.5z"),
    holes(c.ink, "M-3 1Q0 0 4 1", 0.8, 2),
  );

export const cape = (colour: string) =>
  stack(
    cut(colour, "M-5-23Q-15-19-21-3l5-1l2 3l5-2l4 2L9-4L5-23z"),
    shade("M-5-22Q-10-12-9-3l4 2L9-4L5-23z"),
    holes(c.gold, "M-18-6Q-13-4-8-6", 1.3, 2.8),
  );

export const scarf = (colour: string) =>
  stack(
    cut(colour, "M-5-22Q-13-26-21-23l3 2.5l-3 3Q-13-21-5-19z"),
    rod(colour, "M-6-21Q0-17.5 6.5-20.5", 2.6),
  );

export const beads = (colour: string) =>
  stack(holes(c.ink, "M-6-20Q1-11 7-20", 4.2, 3.3), holes(colour, "M-6-20Q1-11 7-20", 2.8, 3.3));

export const collar = (colour: string) => pair(cut(colour, "M0-19L9-21Q11-28 16-33L4-29z"));

export const quiver = (fletching: string) =>
  at(
    stack(
      ...[-2.5, 0, 2.5].map((x) => fine(fletching, `M${x} -5l-2-4l2-5l2 5z`)),
      cut(c.wood, "M-3.5-6h7v14h-7z"),
      line(c.gold, "M-3-4h6", 1.2),
    ),
    -11,
    -19,
    1,
    -32,
  );

export const tank = (brew: string) =>
  stack(
    rod(c.brass, "M-14-27v-5h-4", 1.6),
    cut(c.brass, "M-19-11V-25Q-14-30-8-25v14z"),
    fine(brew, "M-17.3-24h6v10h-6z"),
    holes(c.white, "M-15.5-22l2 7", 1.3, 3),
  );

/** Something large, slung on the back. */
export const slung = (thing: Drawing, size = 1.3) => at(thing, -15, -23, size, -15);

export const banner = (colour: string, emblem: Drawing) =>
  stack(
    cut(colour, "M-12-51H-27l3 6.5l-3 6.5H-12z"),
    shade("M-12-41H-25.5L-27-38H-12z"),
    at(emblem, -18.5, -44.5, 0.68),
    rod(c.wood, "M-9-8L-12-52", 1.4),
    fine(c.gold, "M-12-57l2 4l-2 2l-2-2z"),
  );

/** A wing grows to the left of the origin. */
export const feathered = (colour: string) =>
  stack(
    cut(colour, "M0 0Q-6-15-22-20Q-23-14-19-11l-4-1Q-22-5-16-4l-4 1Q-17 3-11 2l-2 2Q-5 7 0 0z"),
    shade("M0 0Q-8-3-16-4l-4 1Q-17 3-11 2l-2 2Q-5 7 0 0z"),
    holes(c.brass, "M-6-5L-18-15", 1.1, 3),
  );
export const webbed = (colour: string) =>
  stack(
    cut(colour, "M0 0Q-5-14-13-21Q-23-15-25-3Q-20-7-17 1Q-12-4-9 5Q-5 0 0 3z"),
    shade("M-13-21L-17 1Q-12-4-9 5z"),
    line(c.ink, "M-13-21L-17 1M-13-21L-9 5", 0.7),
  );

/** These stand behind the head, about its middle. */
export const nimbus = (colour: string) =>
  stack(
    halo(colour, 0, -3, 20),
    line(colour, disc(0, -3, 16), 1.8),
    holes(c.white, disc(0, -3, 16), 1.3, 4.2),
  );
export const rays = (colour: string) =>
  at(
    stack(
      wheel(12, fine(colour, "M-3-14L0-22L3-14z")),
      wash(colour, disc(0, 0, 15), 0.55),
      line(colour, disc(0, 0, 14.5), 1.6),
    ),
    0,
    -3,
  );
export const circlet = (charm: Drawing, count = 8) => at(wheel(count, at(charm, 0, -18, 0.7)), 0, -3);
export const portal = (rim: string) =>
  stack(
    cut(c.soot, disc(0, -2, 19)),
    wash(rim, disc(0, -2, 19), 0.25),
    line(rim, disc(0, -2, 17.5), 2.2),
    holes(c.white, disc(0, -2, 17.5), 1.1, 5),
  );
