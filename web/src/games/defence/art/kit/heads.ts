/** Hair, beards and headgear, drawn about the middle of a head 19 across. */
import { cut, type Drawing, disc, holes, line, wash } from "../../../../platform/art/paper";
import * as c from "./colours";
import { at, fine, oval, pair, rod, shade, shine, stack } from "./shapes";

export const head = (skin: string, glow?: string) =>
  stack(
    cut(skin, "M-9.5 0C-9.5-12 10-12 10-1l1.5 3.5L9.6 4C7 11-9.5 11-9.5 0z"),
    shade("M-9.5 0Q-9-6-5-7Q-8 6 4 8.6C-3 10-9.5 7-9.5 0z"),
    wash(c.scarlet, oval(-1.6, 4, 2, 1.3), 0.3),
    glow
      ? fine(glow, "M-1.5-1.3L3.5.2Q1 4.5-1.5 1.5zM9-1.3L5.2.2Q7 4.5 9 1.5z")
      : stack(
          wash(c.ink, oval(1.3, 0.7, 1.35, 2) + oval(6.8, 0.7, 1.2, 2)),
          wash(c.white, disc(1.7, 0, 0.55) + disc(7.1, 0, 0.5)),
        ),
    line(c.ink, "M-1-2.7l4 .8M5.5-1.9l3-.8M2.6 5.6q1.8 1 3.4-.2", 0.85),
  );

export const moustache = (colour: string) =>
  stack(fine(colour, "M5 3.4Q2 2.5 0 4.5Q-2 5-3 3C-4 8 3 8 5 5.5C7 8 13 7 12.5 2.5Q11 5 9 4Q7 2.6 5 3.4z"));
export const beard = (colour: string, length = 14) =>
  stack(
    cut(colour, `M-7 1Q-3 6 4 4Q8 5 10 3Q11 10 4 ${length}Q-7 11-7 1z`),
    shade(`M-7 1Q-3 10 4 ${length}Q-7 11-7 1z`),
    moustache(colour),
  );
export const veil = (colour: string) =>
  stack(cut(colour, "M-9 2Q2 5 11 2.6Q10 9 4 12Q-7 10-9 2z"), shade("M-8 5Q2 9 9 7L4 12Q-5 10-8 5z"));
export const skullFace = stack(
  wash(c.bone, oval(2.5, 2, 6.5, 5.5)),
  wash(c.ink, oval(1, 0.5, 2.6, 2.8) + oval(7, 0.5, 2, 2.8)),
  wash(c.ghost, disc(1.4, 0.7, 1.2) + disc(7, 0.7, 1)),
  line(c.ink, "M0 6h8M2 5v3M4.3 5v3M6.5 5v2", 0.7),
);
export const beak = stack(
  cut(c.bone, "M3 0Q15-2 21 9Q11 5 2 8z"),
  shade("M3 5Q13 2 21 9Q11 5 2 8z"),
  cut(c.brass, disc(1, 0.3, 3.6)),
  fine(c.venom, disc(1, 0.3, 2.1)),
);

export const fringe = (colour: string) =>
  stack(
    cut(colour, "M-8 6C-16-8-2-14 6-9Q11-7 10-3Q4-4 2-6Q0-3-4-2Q-4 3-8 6z"),
    shine("M-6-6Q-3-9.5 2-9Q-3-8-6-6z"),
  );
export const braid = (colour: string) =>
  stack(...[13, 9, 4.5].map((y) => cut(colour, oval(-8 - y / 4, y, 2.7, 3))), fringe(colour));
export const mane = (colour: string) =>
  stack(
    cut(colour, "M-6 8l-8 1l2-4l-6-2l5-3l-5-6l6 0l-2-8l7 3l3-7l4 5l6-3v5l5 2l-1 5Q3-7-4-3z"),
    shade("M-6 8l-8 1l2-4l-6-2l5-3l-5-6l6 0Q-10 2-6 8z"),
  );
export const blaze = (colour: string, core: string) =>
  stack(
    cut(
      colour,
      "M-7 8C-18 6-13-2-19-8Q-14-8-12-6Q-14-14-9-19Q-8-14-4-13Q-3-19 3-22Q1-15 7-12Q12-9 10-3Q5-4 3-6Q0-3-4-2z",
    ),
    wash(core, "M-7 2Q-12-3-9-11Q-6-8-3-9L0-15Q1-10 5-8Q-5-7-7 2z"),
  );
export const topknot = (colour: string) =>
  stack(
    cut(c.slate, disc(-2, -12, 3.8)),
    shine(oval(3, -7, 3, 1)),
    cut(colour, "M-9-3q-5-3-10 0q3 3 8 2q-4 2-5 6q6-1 7-6z"),
    rod(colour, "M-9-2.5Q0-6 9.3-4.3", 2),
  );

const band = (colour: string) =>
  stack(
    cut(colour, "M-10.3-2.5v-4Q0-9.5 10.3-7v4Q0-5.5-10.3-2.5z"),
    holes(c.white, "M-8-5Q0-7.4 9-5.2", 1.1, 2.8),
  );

export const bork = (felt: string, trim = c.gold) =>
  stack(
    cut(felt, "M-3-20Q-13-19-17 5l7 2L-5-8z"),
    shade("M-3-20Q-13-19-17 5l7 2L-5-8z"),
    cut(felt, "M-9-6L-6-19Q0-22 6-19L9-6z"),
    shade("M-9-6L-6-19l3-1L-4-7z"),
    band(trim),
    fine(trim, "M3-7V-16l2-3l2 3v9z"),
  );
export const turban = (cloth: string, cap: string) =>
  stack(
    cut(cap, "M-4-13Q0-24 5-13z"),
    cut(cloth, "M-10-1C-18-10-7-16 1-15C11-16 17-7 10-3Q0-6-10-1z"),
    shade("M-10-1Q-14-5-12-9Q-4-4 10-3Q0-6-10-1z"),
    line(c.ink, "M-11-8Q-2-7 5-14.5M-3-4.5Q6-7 11-11", 0.7),
  );
export const cone = (colour: string, wrap = c.parchment) =>
  stack(
    cut(colour, "M-9-8Q-5-14-4-19L-12-19Q-5-28 2-22Q6-16 9-8z"),
    shade("M-9-8Q-5-14-4-19L-12-19Q-5-23-1-20L-2-9z"),
    holes(c.gold, "M4-13L0-21", 1.6, 3.8),
    cut(wrap, "M-11-1C-16-9-6-11 1-11C12-12 15-5 10.5-3Q0-6-11-1z"),
    line(c.ink, "M-8-3l5-7M-1-4.4l5-6M6-4l4-5", 0.6),
  );
export const fez = (colour: string) =>
  at(
    stack(
      cut(colour, "M-7.5-6L-5.5-17h11L7.5-6Q0-8-7.5-6z"),
      shade("M-7.5-6L-5.5-17h3L-3-7z"),
      holes(c.gold, "M-5-9H6", 1.3, 2.7),
      rod(c.gold, "M0-17.5Q-9-19-10-10", 1),
    ),
    1,
    0,
    1,
    -10,
  );
export const cap = (colour: string) =>
  stack(
    cut(colour, "M-10-4L-9-16Q4-15 9-6z"),
    shade("M-10-4L-9-16L-3-5z"),
    cut(colour, "M-12-2L-13-10Q0-5 15-5Q4-2-12-2z"),
    shine("M-12-8Q0-4.5 10-4.6L-11-6z"),
  );
export const hood = (colour: string, peak = "M-16-13") =>
  stack(
    cut(colour, `${peak}Q6-17 11-7l2 5Q5-7-2-4Q-7 3 0 10L-10 10Q-14 4-11-5z`),
    shade(`${peak}L-7-7Q-10 3-5 10h-5Q-14 4-11-5z`),
    holes(c.sand, "M9-6Q3-8.5-3-6Q-8 1-4 8", 0.9, 2.6),
  );
export const headdress = (cloth: string, trim = c.gold) =>
  stack(
    cut(cloth, "M-8-18Q-13-4-17 12Q-10 15-5 10L-4-5z"),
    shade("M-8-18Q-13-4-17 12l5 1z"),
    cut(cloth, "M-9-5L-10-17Q0-23 11-17L9-5z"),
    shade("M-9-5L-10-17l5-2L-4-6z"),
    band(trim),
    fine(trim, "M2-18l3 4l-3 4l-3-4z"),
  );
export const helm = (metal: string, trim = c.gold) =>
  stack(
    cut(metal, "M-10-4l-3 12l8 1l2-13z"),
    shade("M-10-4l-3 12l8 1l2-13z"),
    cut(metal, "M-10-5C-11-14-2-14 0-21C2-14 11-14 10-5z"),
    shade("M-10-5C-11-14-2-14 0-21Q-2-12-4-6z"),
    shine("M3-14Q8-12 8-8H5z"),
    band(trim),
    fine(trim, "M3.2-9h2V2l-1 1.3l-1-1.3z"),
  );
export const crown = (metal = c.gold, jewel = c.scarlet) =>
  stack(
    cut(metal, "M-9-4L-12-16l6 4l2-6l4.5 5L5-19l2 7l6-4L9.5-4.5Q0-7-9-4z"),
    shade("M-9-4L-12-16l6 4v7z"),
    fine(jewel, disc(2, -9, 2)),
    holes(c.white, "M-7-7h5M6-7.5h3", 1.1, 2.6),
  );
export const horns = (colour: string, size = 1) =>
  at(pair(cut(colour, "M4-1Q12-2 10-12Q20-1 8 5z"), shade("M7 3Q15-1 10-12Q20-1 8 5z")), 0, -8, size);
export const antlers = (colour: string, size = 1) =>
  at(pair(rod(colour, "M4 0Q11-3 11-12M8-3L5-9M10-6l5-2", 1.7)), 0, -8, size);
export const wreath = (colour: string) =>
  stack(
    ...[-9, -4.5, 0, 4.5].map((x) => at(fine(colour, "M0 1Q0-4 6-4Q6 1 0 1z"), x, -4.5 + Math.abs(x) / 8)),
  );
export const goggles = (lens: string) =>
  stack(
    rod(c.bark, "M-9.5-4L9-7", 2),
    ...[0, 7.5].map((x) =>
      stack(cut(c.brass, disc(x, -7, 4)), fine(lens, disc(x, -7, 2.5)), shine(disc(x - 0.7, -7.8, 1))),
    ),
  );
export const brimmed = (colour: string, ribbon: string) =>
  stack(
    cut(colour, "M-7-6L-9-17Q0-20 8-17L7-6z"),
    fine(ribbon, "M-7.6-10H7.4L7-6H-7z"),
    cut(colour, "M-17-3Q0-11 17-5Q0-1-17-3z"),
    shine("M3-17h3l-.5 6h-2z"),
  );
export const pelt = (fur: string) =>
  stack(
    cut(fur, disc(-7, -12, 3.5) + disc(4, -13.5, 3)),
    cut(fur, "M-7 9Q-16 6-12-5Q-8-15 6-12l9 4v4Q4-6-4-3z"),
    shade("M-7 9Q-16 6-12-5L-4-3z"),
    fine(c.white, "M7-5l1.5 3.5L10-5zM11-5l1.3 3.5L14-4.5z"),
    wash(c.ink, disc(14, -7.5, 1.6) + disc(5, -9, 1)),
  );

export const feather = (colour: string): Drawing =>
  stack(
    cut(colour, "M-4-8C-5-19-12-23-20-19Q-16-18-15-16l-3 1Q-12-8-4-8z"),
    line(c.white, "M-7-11Q-10-17-15-19", 0.7),
  );
