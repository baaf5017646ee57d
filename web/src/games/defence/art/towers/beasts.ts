import { cut, disc, holes, line, wash } from "../../../../platform/art/paper";
import { part } from "../figure";
import { sprig } from "../kit/charms";
import * as c from "../kit/colours";
import { antlers } from "../kit/heads";
import { at, fine, oval, rod, shade, shine, stack } from "../kit/shapes";

const FUR = "#8d97b5";

const wolfLeg = (x: number) => at(cut(FUR, "M-3.5-13h7L2-4q4 1 3 4.5h-7.5z"), x, 0);

const wolfHead = stack(
  cut(FUR, "M0-6l3-10l4 10z"),
  cut(c.wine, "M2 2h11l-2 5H2z"),
  cut(c.bone, "M-1 4l13 2Q9 11-2 9z"),
  fine(c.white, "M9 2l1.3 3.5L12 2z"),
  cut(FUR, "M-6-5l1-12l7 9Q7-8 9-3l7 1.5Q16 3 11 3H3L0 9l-5 2v-3l-6 0l2-4l-4-2z"),
  shade("M-6-5L-3 3L0 9l-5 2v-3l-6 0l2-4l-4-2z"),
  wash(c.rose, "M-4-7v-6l3.5 5z"),
  fine(c.gold, "M1.5-4.5L7-2.5Q3 1 1.5-4.5z"),
  wash(c.ink, disc(15, -1, 1.8) + disc(4.4, -2.4, 0.8)),
);

export const wolf = {
  height: 40,
  parts: [
    part("tail", -12, -17, stack(cut(FUR, "M-11-14Q-26-15-23-32Q-19-25-10-21z"), shine("M-23-31l4 5l-4 3z"))),
    part("farLeg", -6, -11, wolfLeg(-6)),
    part("nearLeg", 10, -11, wolfLeg(10)),
    part("nearLeg", -11, -11, wolfLeg(-11)),
    part("farLeg", 4, -11, wolfLeg(4)),
    part(
      "body",
      0,
      0,
      stack(
        cut(FUR, "M-15-11Q-18-23-6-22l3-4l2 2l5-5Q17-22 12-12L7-7Q-3-12-15-9z"),
        shade("M-15-14Q-3-16 7-7Q-3-12-15-9z"),
        fine(c.bone, "M5-20h8Q14-12 7-7L3-14z"),
        holes(c.venom, "M-12-17Q-6-20 0-17", 1.5, 3),
      ),
    ),
    part("head", 5, -22, stack(at(wolfHead, 8, -26), at(sprig(), 0, -20, 0.7))),
  ],
};

export const cub = at(stack(...wolf.parts.map(({ drawing }) => drawing)), 0, 4, 0.42);

/** An ancient one has antlers, moss and runes. */
export function bear(fur: string, ancient: boolean) {
  const foot = (x: number) =>
    at(stack(cut(fur, "M-5-12H5v7q4 1 3 5.5H-5z"), line(c.bone, "M3-2v2M6-2v2", 1.1)), x, 0);
  const claws = stack(...[-3, 0, 3].map((y) => fine(c.bone, `M2 ${y - 1.5}q5-1 7 3l-7 0z`)));
  const paw = stack(rod(fur, "M0 0Q5 5 11 2", 7), at(claws, 12, 1, 1, -25));
  const head = stack(
    ancient && at(antlers(c.bone, 1.1), 0, 1),
    cut(fur, disc(-7, -8, 3.8) + disc(5, -9, 3.4)),
    wash(c.sand, disc(-7.3, -8.5, 1.8)),
    cut(fur, oval(0, 0, 11, 9.5)),
    shade("M-11 0Q-10-6-6-7Q-8 7 4 8.8Q-10 11-11 0z"),
    cut(c.sand, "M3 1Q8-2 14 0Q16 8 7 8Q1 7 3 1z"),
    fine(c.wine, "M5 4.5h8Q9 10 5 4.5z"),
    wash(c.white, "M6 4.5l1 2.3l1-2.3zM10 4.5l1 2l1-2z"),
    wash(c.ink, oval(12.5, 0.7, 2.4, 1.7)),
    fine(ancient ? c.venom : c.ink, "M-1.5-4.5L3-2.5Q-1 1-1.5-4.5zM9-5L6-3Q9-1 9-5z"),
  );
  const body = stack(
    cut(fur, "M-14-7Q-20-22-9-32Q8-38 13-22Q17-4 0-4z"),
    shade("M-14-7Q-20-22-9-32Q-11-14-2-4z"),
    wash(c.sand, oval(4, -14, 7, 8), 0.8),
    ancient && line(c.moss, "M4-19l4 5l-4 5l-4-5z", 1.4),
    ancient && cut(c.leaf, "M-18-20Q-17-35-2-35L0-26l-5 3l-2-3l-4 5l-2-3z"),
  );
  const parts = [
    part("farLeg", 6, -10, foot(6)),
    part("nearLeg", -8, -10, foot(-8)),
    part("body", 0, 0, body),
    part("farArm", -11, -22, at(paw, -11, -22, 0.85, 55)),
    part("nearArm", 8, -22, at(paw, 8, -22)),
    part("head", 2, -27, at(head, 3, -34)),
  ];
  return { height: 48, parts };
}
