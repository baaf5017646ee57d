import { amber, dusk, earth, haze, ink, mist, parchment, sand } from "../../../../../platform/art/palette";
import { box, cut, disc, line, moved, wash } from "../../../../../platform/art/paper";
import { type Costume, ear, eye, manFace, sideHair } from "../costume";

export const detective: Costume = {
  lamp: 0.45,
  coat: haze,
  shirt: dusk,
  sash: earth,
  trim: ink,
  head: {
    face: manFace(),
    hair: sideHair(earth),
    ear: ear(),
    ...eye(),
    brow: line(ink, "M3-18q12-14 27-6", 4),
    pipe: cut(earth, "M34 31q12 0 14 18q2 8 7 4V40h20v16q-4 16-20 14T41 48q-1-11-7-12z"),
    embers: wash(amber, box(57, 40, 16, 4)),
    cap: cut(earth, "M-72-10l22-22C-56-92 30-98 36-44l30 18Q0-42-72-10z"),
    checks: line(sand, "M-28-70q-8 20-4 36M-6-77v38M14-70q8 14 6 30M-45-50q36-16 76-8M-50-32q44-16 86-12", 2),
    bow: cut(sand, "M-8-78l-22-16 0 18zM-8-78l18-20 4 18z"),
    cape: cut(earth, "M-52 16L-18 50l32 8 22 52Q-30 132-84 112Q-76 66-42 54z"),
    capeChecks: line(
      sand,
      "M-46 62l-14 52M-20 66l-4 54M6 70l6 44M-70 82q46 16 92 0M-76 100q52 16 104 0",
      1.6,
    ),
  },
  held: moved(
    {
      handle: cut(ink, box(-5, -60, 10, 90)),
      rim: cut(amber, disc(0, -100, 40)),
      lens: cut(mist, disc(0, -100, 32)),
      question: line(ink, "M-11-110c0-18 24-16 23-2c0 10-12 8-12 20M0-81v1", 6),
      glint: line(parchment, "M-25-104q2-14 12-20", 3),
    },
    0,
    0,
    1,
    6,
  ),
};
