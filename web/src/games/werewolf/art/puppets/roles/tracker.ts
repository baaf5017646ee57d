import { earth, ember, hill, ink, night, parchment, sage, sand } from "../../../../../platform/art/palette";
import { box, cut, disc, holes, line, wash } from "../../../../../platform/art/paper";
import { type Costume, cheek, eye, freckles, mouth, womanFace } from "../costume";

const print = (x: number, y: number) => `M${x} ${y}c-12-30 18-34 14 0zM${x + 1} ${y + 5}h12c2 14-14 14-12 0z`;

export const tracker: Costume = {
  lamp: 0.45,
  shade: 0.07,
  coat: earth,
  shirt: sage,
  sash: hill,
  trim: sand,
  head: {
    tail: cut(ember, "M-42-36C-96-24-104 30-84 78C-52 56-40 10-42-36z"),
    tailTip: cut(parchment, "M-94 38l12 6 6-10 6 12 12-4q-8 22-26 36q-8-20-10-40z"),
    face: womanFace(),
    cheek,
    hair: cut(night, "M-46-30H14Q-8-16-8 8l-2 50-14 18-8-22Q-50 20-46-30z"),
    ...eye(),
    brow: line(ink, "M3-20l27 3", 3),
    mouth,
    freckles,
    ears: cut(ember, "M-40-56l-6-54 38 38zM-10-68l12-50 24 56z"),
    linings: wash(ink, "M-36-68l-3-26 18 18zM0-74l4-24 11 26z"),
    fox: cut(ember, "M-50-16C-60-80 14-90 34-58l30 14q-6 14-30 12Q-10-34-50-16z"),
    muzzle: wash(parchment, "M-20-28Q10-54 60-42q-8 9-26 9z"),
    foxEye: line(ink, "M12-60q7 6 14 3"),
    foxNose: wash(ink, disc(63, -45, 5)),
  },
  held: {
    stick: cut(earth, box(-4, -40, 8, 90)),
    hide: cut(sand, "M-30-136q30 10 66-4q-4 30 10 52q-12 26-6 56q-34-8-68 4q4-30-6-54q10-26 4-54z"),
    prints: wash(ink, print(-14, -58) + print(12, -96)),
    trail: holes(ember, "M22-44q8-14-2-26M-10-96q-8-14 0-28", 4, 8),
  },
};
