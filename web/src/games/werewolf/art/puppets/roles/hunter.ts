import { dusk, earth, ember, haze, hill, ink, night, sage, sand } from "../../../../../platform/art/palette";
import { cut, holes, line, moved } from "../../../../../platform/art/paper";
import { crossbow } from "../../../../../platform/art/tools";
import { type Costume, ear, eye, manFace } from "../costume";

export const hunter: Costume = {
  lamp: 0.64,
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
