/** Small emblems, about 10 across and centred, to wear, to carry or to float. */
import { cut, disc, halo, holes, line, star, wash } from "../../../../platform/art/paper";
import * as c from "./colours";
import { at, fine, oval, pair, rod, shade, shine, stack, wheel } from "./shapes";

export const fire = (colour = c.flame, core = c.gold) =>
  stack(
    fine(colour, "M0 5C-6 5-6-1-3-4l1 2Q-2-6 2-8Q1-4 4-2C6 1 5 5 0 5z"),
    wash(core, "M0 4C-3 4-3 1 .5-2Q1 0 2 1Q3 4 0 4z"),
  );
export const gem = (colour: string) =>
  stack(fine(colour, "M0-6L4-1L0 6L-4-1z"), shine("M0-5V4L-3-1z"), shade("M0 0l4-1L0 6z"));
export const orb = (colour: string, core = c.white) =>
  stack(halo(colour, 0, 0, 7), fine(colour, disc(0, 0, 4)), wash(core, disc(-0.6, -0.6, 2), 0.85));
export const spark = (colour: string) =>
  stack(
    fine(colour, "M0-6.5L2.2-2.2L6.5 0L2.2 2.2L0 6.5L-2.2 2.2L-6.5 0L-2.2-2.2z"),
    wash(c.white, star(0, 0, 3.5)),
  );
export const bolt = (colour = c.gold) => stack(fine(colour, "M0-7h4L1.5-2H5L-2 7l1-6h-3.5z"));
export const drop = (colour: string) =>
  stack(fine(colour, "M0-6C6 1 4 5 0 5S-6 1 0-6z"), shine(oval(-1.2, 1.5, 1, 1.6)));
export const heart = (colour = c.scarlet) =>
  stack(fine(colour, "M0 5C-9-1-3-8 0-2C3-8 9-1 0 5z"), shine(disc(-2.3, -1.5, 1)));
export const sprig = (colour = c.leaf) =>
  stack(fine(colour, "M-4 5Q-6-5 5-5Q6 5-4 5z"), line(c.pine, "M-4 5L2-2", 0.7));
export const moon = (colour: string) => stack(fine(colour, "M2-5.5C-7-6-7 6 2 5.5L5 3C-3 4-3-4 2-5.5z"));
export const sun = (colour = c.gold) =>
  stack(wheel(8, fine(colour, "M-1.8-3L0-7L1.8-3z")), fine(colour, disc(0, 0, 3.8)), shine(disc(0, 0, 2.4)));
export const skull = (colour = c.bone, eyes = c.ink) =>
  stack(
    fine(colour, "M-3 5V3C-8-1-4-5 0-5S8-1 3 3V5z"),
    pair(wash(eyes, disc(2, -0.2, 1.4)), line(c.ink, "M1 3.4V5", 0.6)),
  );
export const eye = (colour: string) =>
  stack(
    fine(c.white, "M-6 0Q0-7 6 0Q0 7-6 0z"),
    fine(colour, disc(0, 0, 2.8)),
    wash(c.ink, oval(0, 0, 0.9, 2)),
  );
export const note = (colour: string) =>
  stack(fine(colour, "M0 1V-7Q6-5 5-1Q4-3 2-3V3C2 7-5 7-5 3.5Q-4 0 0 1z"));
export const swirl = (colour: string) =>
  stack(wheel(3, fine(colour, "M-2 1C-6-4 0-9 5.5-5.5Q0-5.5 2 0z")), wash(c.white, disc(0, 0, 1.8)));
export const sights = (colour: string) => rod(colour, `${disc(0, 0, 3.6)}M0-6v3M0 6V3M-6 0h3M6 0H3`, 1);
export const cloud = (colour: string) =>
  stack(fine(colour, "M-5 3C-9 3-8-2-4-2C-3-7 3-6 4-2C9-2 9 3 5 3z"), shade("M-7 1H7L5 3H-5z"));
export const flake = (colour = c.frost) => rod(colour, "M0-5V5M-4.3-2.5l8.6 5M-4.3 2.5l8.6-5", 1.5);
export const paw = (colour: string) =>
  stack(fine(colour, oval(0, 2, 3.4, 2.8) + disc(-4, -2, 1.6) + disc(0, -3.6, 1.6) + disc(4, -2, 1.6)));
export const gear = (colour = c.brass) =>
  stack(wheel(6, fine(colour, "M-1.5-3v-3h3v3z")), fine(colour, disc(0, 0, 4)), wash(c.ink, disc(0, 0, 1.4)));
export const book = (colour: string) =>
  stack(
    fine(colour, "M-7-2V5H7V-2z"),
    pair(fine(c.parchment, "M0-2q3-3 6-2v7Q3 2 0 4z"), line(colour, "M2-1l2.5-.8M2 1l2.5-.8", 0.6)),
  );
export const flask = (colour: string) =>
  stack(
    fine(c.wood, "M-1.5-8h3v3h-3z"),
    fine(c.frost, "M-2-6h4v3C8 0 5 5.5 0 5.5S-8 0-2-3z"),
    wash(colour, "M-4.3-.3h8.6C6 6.6-6 6.6-4.3-.3z"),
    shine(disc(-2, 1.5, 1)),
  );
export const bomb = (colour = c.slate) =>
  stack(
    rod(c.sand, "M1-4q1-3 3-3", 0.8),
    fine(colour, disc(0, 0.5, 5)),
    shine(disc(-2, -1.3, 1.4)),
    at(spark(c.flame), 4.5, -7, 0.5),
  );
export const imp = (colour: string) =>
  stack(
    pair(fine(c.wine, "M2-1Q6-6 10-3Q8-1 8 2Q6 0 3 3z"), fine(c.bone, "M1-3l3-4v5z")),
    fine(colour, disc(0, 0, 4.2)),
    pair(wash(c.gold, "M.6.5l2.6-2v2.3z")),
  );
export const dove = (colour = c.white) =>
  stack(
    fine(colour, "M-7 1l4 0Q-6-4-4-7Q0-5 1-2Q4-6 6-2l2 1l-2 1Q4 6-6 4z"),
    wash(c.ink, disc(4.3, -2, 0.6)),
  );
export const mushroom = (colour: string) =>
  stack(
    fine(c.bone, "M-1.5-1h3l.7 6h-4.4z"),
    fine(colour, "M-6 0C-5-8 5-8 6 0z"),
    holes(c.white, "M-3-2Q0-5.5 3.5-1.5", 1.6, 3.4),
  );
export const lantern = (colour: string) =>
  stack(
    halo(colour, 0, 0, 8),
    fine(colour, "M-3.5-3h7l-1 7h-5z"),
    fine(c.iron, "M-4.5-3L0-7L4.5-3zM-3.5 4h7v1.5h-7z"),
    shine(oval(0, 0.5, 1.3, 2.2)),
  );
export const drum = (colour: string) =>
  stack(
    fine(colour, "M-5.5-3v7Q0 7 5.5 4v-7z"),
    line(c.gold, "M-5-1l2.5 5.5L0-1l2.5 5.5L5-1", 0.8),
    fine(c.parchment, oval(0, -3, 5.5, 2.2)),
  );
export const tuft = (colour: string) =>
  stack(fine(colour, "M-5 5Q-3 0-7-4Q-2-3-1 1Q-2-5 2-8Q1-3 3 1Q4-2 7-3Q4 1 5 5z"));
export const bust = (colour: string) =>
  stack(
    fine(colour, "M-4 6l1-2l-2-3Q0-3 5 1L3 4l1 2z"),
    fine(colour, disc(0, -3.5, 3)),
    shade("M-4 4h8v2h-8z"),
  );

export const coin = stack(fine(c.gold, disc(0, 0, 4)), wash(c.brass, star(0, 0, 3)));
export const coins = stack(
  ...[3.5, 1, -1.5].map((y, index) => fine(c.gold, oval(index % 2, y, 4.6, 2))),
  at(spark(c.white), 3, -4, 0.4),
);
export const purse = stack(fine(c.wood, "M-2-3l-2-3h8L2-3C9 3 5 5.5 0 5.5S-9 3-2-3z"), at(coin, 0, 1.5, 0.6));
export const chest = stack(
  fine(c.gold, "M-6-1Q-3-7 0-5Q3-8 6-1z"),
  fine(c.wine, "M-6.5-1h13v6.5h-13z"),
  line(c.gold, "M-4 0v5M4 0v5M0 1v1", 1.4),
);
export const hourglass = stack(
  fine(c.frost, "M-3.5-5h7Q3.5-1 .8 0Q3.5 1 3.5 5h-7Q-3.5 1-.8 0Q-3.5-1-3.5-5z"),
  wash(c.saffron, "M-2.3-3h4.6L0 0l3 5h-6l3-5z"),
  rod(c.brass, "M-4-5.5h8M-4 5.5h8", 1),
);
export const clock = stack(
  fine(c.gold, disc(0, 0, 5.2)),
  fine(c.parchment, disc(0, 0, 3.7)),
  line(c.ink, "M0-2.6V0l2 1", 0.8),
);
export const horn = stack(
  fine(c.bone, "M-6-3Q-1 2 3-5l4 4Q0 9-6-3z"),
  line(c.brass, "M2.3-3.5l3.4 3.7", 1.4),
);
export const snare = stack(
  fine(c.sand, disc(0, 0, 5.3)),
  line(c.bark, "M-5-1l6 6M-3-4l7 7M1-5l4 4M5-1l-6 6M3-4l-7 7M-1-5l-4 4", 0.7),
);
export const tombstone = stack(cut(c.stone, "M-4.5 5V-3Q0-10 4.5-3V5z"), line(c.soot, "M-2-2h4M-2 1h4", 0.8));
export const rock = stack(cut(c.stone, "M-6 5l1-6l4-4l6 2l1 8z"), shade("M1 5V-1l4-2l1 8z"));
export const turret = stack(
  cut(c.stone, "M-4.5 5l.5-8l-1.5-1v-5h3v2h1.2v-2h2.6v2h1.2v-2h3v5L4-3l.5 8z"),
  wash(c.ink, "M-1.3 2v-3Q0-3 1.3-1v3z"),
);
export const fist = (colour: string) =>
  stack(
    cut(colour, "M-4-2Q-4-4.5 0-4.5Q5-5 5 0T0 4.5Q-4 4.5-4 2z"),
    line(c.ink, "M2-1.5h2.5M2 1.3h2.5", 0.6),
    shine(oval(-1, -2.3, 2, 1)),
  );
