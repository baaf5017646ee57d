import { amber, dusk, earth, ember, haze, hill, ink, mist, night } from "../../../../../platform/art/palette";
import { box, cut, disc, holes, line, wash } from "../../../../../platform/art/paper";
import { type Costume, ear, eye, manFace, scowl } from "../costume";

export const jailer: Costume = {
  lamp: 0.52,
  coat: hill,
  shirt: dusk,
  sash: earth,
  trim: mist,
  behind: {
    cell: cut(night, "M-100 230V-50a62 62 0 0 1 124 0v280z"),
    bars: line(haze, "M-78-94v324M-54-108v338M-30-110v340M-6-102v100M-100-50H20M-100 40h80", 7),
    arch: line(mist, "M-100 230V-50a62 62 0 0 1 124 0", 6),
  },
  head: {
    face: manFace(),
    stubble: wash(earth, "M-8 14q10 14 46 12l2 22-16 6q-26-4-32-40z", 0.4),
    ear: ear(),
    ...eye(),
    brow: scowl,
    moustache: cut(ink, "M43 22q3 10-9 11q-10 2-10 36Q6 56 12 32q8-12 31-10z"),
    cap: cut(earth, "M-48-22l4-46q38-14 76-4l6 40q-44-4-86 10z"),
    band: cut(haze, "M-50-18l1-18q44-14 89-9l1 17q-48-4-91 10z"),
    studs: holes(ink, "M-41-29q40-11 76-8", 5, 12),
    collar: cut(earth, "M-36 46q24 16 52 10l4 18q-34 6-62-12z"),
  },
  held: {
    key: cut(amber, "M-4-36v-132h14v8h32v14h-12v10h12v14H10v86z"),
    collars: cut(ember, box(-9, -92, 24, 9) + box(-9, -78, 24, 6)),
    edge: line(ink, disc(3, -36, 25), 16),
    bow: line(amber, disc(3, -36, 25), 11),
  },
};
