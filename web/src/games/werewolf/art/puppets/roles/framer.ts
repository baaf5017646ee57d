import {
  amber,
  crimson,
  ember,
  hill,
  ink,
  night,
  parchment,
  rose,
  sand,
} from "../../../../../platform/art/palette";
import { box, cut, disc, line, moved, wash } from "../../../../../platform/art/paper";
import { type Costume, ear, eye, manFace } from "../costume";

/** He draws fangs on other people's likenesses. */
export const framer: Costume = {
  lamp: 0.45,
  shade: 0.07,
  coat: hill,
  shirt: night,
  sash: crimson,
  trim: rose,
  head: {
    face: manFace(),
    hair: cut(ink, "M-46-30h44l-6 34q-6 30-22 44q-24 4-34-12q20-14 18-66z"),
    ear: ear(),
    ...eye(),
    lid: cut(sand, "M3-7q13-15 27-2z"),
    brow: line(ink, "M2-18l12-9 17 11", 3.5),
    grin: cut(parchment, "M38 31Q22 32 11 22q6 20 26 16z"),
    moustache: line(ink, "M41 25Q20 28 10 16q-4-10 5-9M42 25q16 4 18-8", 3),
    quill: cut(parchment, "M-26-52C-80-60-102-100-96-132C-56-122-30-96-26-52z"),
    spine: line(ink, "M-24-48Q-52-96-90-126M-52-86l-20-2M-64-100l2-14", 1.6),
    beret: cut(crimson, "M-48-22C-96-30-70-76-6-78S66-46 32-34Q-8-36-48-22z"),
    stalk: line(ink, "M-4-78l3-12", 5),
  },
  held: {
    stick: cut(ember, box(-3, -40, 7, 80)),
    ...moved(
      {
        frame: cut(amber, box(-38, -48, 76, 96)),
        canvas: cut(parchment, box(-29, -39, 58, 78)),
        sitter: line(ink, `${disc(0, -6, 21)}M-8-12v1M8-12v1M-11 2q11 7 22 0`, 3),
        daubs: wash(crimson, "M-12 2h9l-4 26zM3 2h9l-5 26zM-20-18l-4-18 14 10zM20-18l4-18-14 10z"),
      },
      6,
      -80,
      1,
      7,
    ),
  },
};
