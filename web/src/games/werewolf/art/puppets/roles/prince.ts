import { amber, ember, glow, hill, ink, parchment, plum, sage } from "../../../../../platform/art/palette";
import { box, cut, disc, holes, line, wash } from "../../../../../platform/art/paper";
import { brow, type Costume, cheek, ear, eye, manFace, sideHair, smile } from "../costume";

export const prince: Costume = {
  lamp: 0.45,
  shade: 0.05,
  coat: hill,
  shirt: plum,
  sash: ember,
  trim: glow,
  head: {
    face: manFace(),
    cheek,
    hair: sideHair(ink),
    ear: ear(),
    ...eye(),
    brow,
    smile,
    moustache: line(ink, "M40 25q-14 4-24-4", 3),
    peak: cut(amber, "M-26-96q0-30 14-34q16 2 18 34z"),
    turban: cut(plum, "M-46-18C-96-40-78-104-12-106S74-56 36-30Q-6-34-46-18z"),
    folds: line(amber, "M-62-32Q-10-46 30-94M-72-56Q-30-64 2-104M-20-28Q24-44 48-74", 2.2),
    plume: cut(sage, "M24-66C8-104 24-138 62-140q-10 8-8 16l-10 4 4 10-10 4q0 20-14 40z"),
    setting: cut(amber, "M24-80l15 18-15 18-15-18z"),
    jewel: wash(sage, disc(24, -62, 6)),
    ermine: cut(parchment, "M-36 48q22 16 52 8l18 58-18 6L0 82q-34 4-56-14z"),
    spots: holes(ink, "M-38 64q22 12 46 6l16 42", 5, 15),
  },
  held: {
    sceptre: cut(amber, box(-2, -70, 8, 120)),
    crown: cut(amber, "M-22-66l-10-46 20 18 14-30 14 30 20-18-10 46z"),
    pearls: cut(parchment, disc(-32, -115, 5) + disc(2, -128, 6) + disc(36, -115, 5)),
    gems: holes(plum, "M-12-76h30", 7, 14),
  },
};
