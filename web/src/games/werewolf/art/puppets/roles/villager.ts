import { amber, dusk, earth, ember, haze, ink, plum, sand } from "../../../../../platform/art/palette";
import { cut, holes, line } from "../../../../../platform/art/paper";
import { type Costume, cheek, ear, eye, manFace } from "../costume";

export const villager: Costume = {
  lamp: 0.56,
  coat: earth,
  shirt: sand,
  sash: plum,
  trim: amber,
  head: {
    face: manFace(),
    cheek,
    hair: cut(ink, "M-45-28h44l-3 32-8 2-14 22q-24-18-19-56z"),
    ear: ear(),
    ...eye(),
    brow: line(ink, "M3-20q14-7 28-1", 5),
    moustache: cut(ink, "M42 22q5 11-8 12C20 38 4 36 1 20q9 9 19 4t22-2z"),
    peak: cut(dusk, "M6-38l34-4q18 4 24 15q-28-5-58-3z"),
    cap: cut(haze, "M-46-22C-64-48-40-72-4-70q32 2 54 22q2 8-12 10Q-6-36-46-22z"),
    seam: holes(ink, "M-42-36Q0-56 38-47", 3, 7),
    scarf: cut(ember, "M-32 50q26 14 48 4l6 12 16 26-20-6-4-10q-26 4-50-12z"),
  },
  held: {
    handle: cut(ember, "M-4-110h8V130h-8z"),
    tines: cut(ember, "M-4-92q-26-6-26-40l4-52 5 50q0 20 16 24l5-82 5 82q16-4 16-24l5-50 4 52q0 34-26 40z"),
    binding: line(ink, "M-5-86h10M-5-80h10"),
  },
};
