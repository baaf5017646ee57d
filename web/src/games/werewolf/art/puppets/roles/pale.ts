import { dusk, haze, hill, ink, mist, parchment, plum, sage } from "../../../../../platform/art/palette";
import { cut, holes, line, moved, wash } from "../../../../../platform/art/paper";
import { type Costume, eye, lips, mouth, womanFace } from "../costume";

/** She only keeps out of the sun. */
export const pale: Costume = {
  lamp: 0.49,
  coat: hill,
  shirt: mist,
  sash: dusk,
  trim: parchment,
  skin: parchment,
  behind: moved(
    {
      pole: line(ink, "M0-70V230", 5),
      canopy: cut(plum, "M-92 0C-84-76 84-76 92 0q-23-16-46 0q-23-16-46 0q-23-16-46 0q-23-16-46 0z"),
      ribs: line(ink, "M0-57V0M0-57Q-40-40-46 0M0-57Q40-40 46 0", 1.8),
      lace: holes(mist, "M-80-16Q0-30 82-16", 5, 11),
    },
    -20,
    -74,
    1,
    -20,
  ),
  head: {
    face: womanFace(parchment),
    shadow: wash(haze, "M2-6q14 24 29-2z", 0.8),
    hair: cut(ink, "M34-30C30-70-38-74-50-30C-58 20-54 70-66 112l18-8 8 12 18-14C-8 60-12 0 4-32q14-6 30 2z"),
    sheen: line(hill, "M-20-48C-44-20-34 40-44 92", 2),
    ...eye(haze),
    brow: line(ink, "M6-17q14-2 24-9", 2.5),
    lips: lips(haze),
    mouth,
  },
  held: {
    edge: line(ink, "M0 20C-6-50-10-124 16-122q16 2 16 22", 8),
    stalk: line(sage, "M0 20C-6-50-10-124 16-122q16 2 16 22", 4),
    leaf: cut(sage, "M-2-30q30-4 34-34q-28 2-34 34z"),
    lily: cut(parchment, "M32-104q22 10 18 42l-11-10-7 16-8-16-11 10q-3-32 19-42z"),
  },
};
