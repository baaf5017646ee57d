import {
  amber,
  crimson,
  dusk,
  earth,
  ember,
  glow,
  haze,
  hill,
  ink,
  mist,
  night,
  parchment,
  plum,
  rose,
  sage,
  sand,
} from "../../../../platform/art/palette";
import { cut, disc, holes, line, moved, star, wash } from "../../../../platform/art/paper";
import { crossbow } from "../../../../platform/art/tools";
import { brow, type Costume, cheek, ear, eye, lips, manFace, mouth, womanFace } from "./costume";

export const villager: Costume = {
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

export const doctor: Costume = {
  coat: dusk,
  shirt: earth,
  sash: ember,
  trim: sage,
  head: {
    face: manFace(),
    cheek,
    beard: cut(
      mist,
      "M-46-26h38q-4 46 16 52q14-6 32 12c10 22 8 44-4 64q-2-12-10-16C-4 78-22 54-26 30q-26-18-20-56z",
    ),
    combed: line(ink, "M-8 42q8 22 24 32M12 46q4 16 16 26M30 50q5 12 4 24", 1.3),
    moustache: cut(parchment, "M42 22q5 12-8 13q-12 9-28 5q10-18 36-18z"),
    ear: ear(),
    ...eye(),
    brow: line(parchment, "M6-27q14-6 26 0", 5),
    spectacles: line(ink, `${disc(19, -6, 16)}M3-8l-18 2`, 3),
    fez: cut(plum, "M-46-26l10-62q26-12 56-4l14 56z"),
    band: cut(ember, "M-48-24l2-15q40-14 78-11l3 15q-44-2-83 11z"),
    tassel: line(ink, "M-8-93q-40-4-46 30l-6 24M-54-63v26M-54-63l-1 24", 3),
  },
  held: {
    cork: cut(ember, "M-7-122h16l-2 18h-12z"),
    flask: cut(haze, "M-11-106h24v6h-4v18a36 36 0 1 1-16 0v-18h-4z"),
    physic: wash(dusk, "M-28-60q14-8 29 0t29 0a32 32 0 1 1-58 0z"),
    cross: wash(sage, "M-4-56h10v11h11v10h-11v11h-10v-11h-11v-10h11z"),
    fumes: wash(sage, star(24, -128, 9) + star(8, -152, 6) + star(32, -166, 4)),
  },
};

export const escort: Costume = {
  coat: plum,
  shirt: rose,
  sash: ember,
  trim: glow,
  head: {
    face: womanFace(),
    cheek,
    hair: cut(
      night,
      "M33-34C28-70-28-76-48-44C-78-56-96-14-66 2c-10 26 4 34-6 58q-8 24 16 34q-6-14 8-24C-22 48-14 24-14 0Q0-14 2-34q16 6 31 0z",
    ),
    waves: line(haze, "M14-50C-10-56-30-40-34-16M-56-34q-20 4-12 22M-46 8q4 26-10 50", 1.8),
    ...eye(),
    lashes: line(ink, "M3-7l-5-5M8-11l-3-5", 1.8),
    brow,
    lips: lips(crimson),
    mouth,
    earring: cut(amber, "M-13 10l8 18-8 9-8-9z"),
    leaves: cut(sage, "M-26-46q2-26 26-28q0 22-26 28zM-34-44q-26-2-32-24q24 0 32 24z"),
    rose: cut(rose, "M-44-50q2-14 16-12q14-4 17 9q10 10 0 20q-4 12-18 8q-14 2-17-11q-6-8 2-14z"),
    petals: line(plum, "M-28-43c6-6-8-10-8 0c2 12 20 8 18-4q-4-10-14-8", 2),
    necklace: holes(amber, "M-24 68q20 22 46 6", 7, 9),
  },
  held: {
    fan: cut(rose, "M0-6L-44-78q6-16 22-12q10-14 24-6q16-6 24 8q18 0 20 16q14 6 10 22z"),
    inlay: cut(plum, "M0-6l-22-36q28-18 50 14z"),
    ribs: line(ink, "M0-6l-22-84M0-6l2-90M0-6l26-82M0-6l46-66", 1.4),
    lace: holes(plum, "M-30-73Q14-96 44-54", 5, 11),
  },
};

export const hunter: Costume = {
  coat: earth,
  shirt: hill,
  sash: ember,
  trim: sand,
  behind: {
    shafts: line(sand, "M-62 90l-26-70M-54 88l-16-78", 3),
    flights: cut(sage, "M-82 40l-16-10-6-26 12 8 6-12 8 24zM-66 32l-12-12-3-26 10 9 9-11 4 24z"),
    quiver: cut(ember, "M-92 62l38-12 30 110-40 10z"),
  },
  head: {
    face: manFace(),
    beard: cut(night, "M-46-26h40q-4 40 12 48l32 16q14 12 12 34q-30 2-52-12T-26 30q-26-18-20-56z"),
    moustache: cut(earth, "M42 22q4 10-8 11T14 50q-6-24 28-28z"),
    ear: ear(),
    ...eye(),
    brow: line(ink, "M2-22l30 8", 5.5),
    scar: line(earth, "M12 4l-4 11M7 8l6 2", 1.6),
    feather: cut(sage, "M-18-60C-30-104-62-122-98-118l10 10-8 4 16 8-6 6 20 6q14 18 48 24z"),
    kalpak: cut(
      dusk,
      "M-48-20l-6-12 3-10-6-12 4-10-3-12 10-6 8-8 12 1 10-6 12 3 12-4 10 6 12 0 4 10 5 10-2 12 4 12-3 16q-42-6-86 10z",
    ),
    fur: holes(haze, "M-42-36q34-12 72-8M-44-54q34-14 74-8M-40-71q28-12 60-8", 4, 10),
  },
  held: moved(crossbow, 4, -50, 0.72),
};

const bell = (x: number, y: number) => disc(x, y, 8);

export const jester: Costume = {
  coat: hill,
  shirt: ember,
  sash: plum,
  trim: amber,
  head: {
    face: manFace(),
    cheek,
    diamond: wash(plum, "M17-26l6 18-6 22-6-22z"),
    ...eye(),
    grin: cut(parchment, "M38 31Q22 32 11 22q6 20 26 16z"),
    backHorn: cut(ember, "M-40-14C-60-44-78-36-90-12C-100-64-60-84-20-58z"),
    frontHorn: cut(ember, "M-6-58C20-100 72-92 76-50Q54-68 34-34z"),
    hood: cut(
      plum,
      "M35-32Q4-40-4-16T6 54l-40 4q4-16-4-30C-56 0-50-40-36-56q2-44-22-56C-10-124 14-84 16-58q16 10 19 26z",
    ),
    stitches: holes(amber, "M24-42Q-8-44-13-16T-6 46M-12-62q-2-30-22-42", 4, 9),
    collar: cut(ember, "M-34 50q24 10 48 2l38 30-28-2 0 26-22-20-16 24-12-26-30 12z"),
    bells: cut(amber, bell(-90, -6) + bell(77, -44) + bell(-62, -112)),
  },
  held: {
    stick: cut(ember, "M-3-50h6v90h-6z"),
    ribbons: line(rose, "M2-42q26 0 22 20t16 22", 4),
    mask: cut(mist, "M-26-108q28 12 58 0C36-70 22-44 2-42C-18-44-30-70-26-108z"),
    laugh: wash(
      ink,
      "M-18-84q8-14 16 0q-8-4-16 0zM8-84q8-14 16 0q-8-4-16 0zM-15-71q18 8 36 0q-4 20-18 20t-18-20z",
    ),
  },
};
