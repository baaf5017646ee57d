import {
  amber,
  crimson,
  dusk,
  earth,
  ember,
  glow,
  haze,
  ink,
  mist,
  parchment,
  plum,
  rose,
  sand,
} from "../../../../platform/art/palette";
import { box, cut, type Drawing, disc, line, moved, wash } from "../../../../platform/art/paper";
import { crossbow } from "../../../../platform/art/tools";
import type { Picture } from "../../../../platform/art/Vignette";
import type { AwardLooks } from "../../../../screens/ceremony/awardLooks";
import { t } from "./locales";

const sword: Drawing = {
  blade: cut(mist, "M0-80l10 16v96h-20v-96z"),
  edge: wash(parchment, "M0-76l-8 13v94h8z"),
  grip: cut(earth, box(-5, 38, 10, 26)),
  guard: cut(amber, "M-26 26q26 8 52 0v10q-26 10-52 0z"),
  pommel: cut(amber, disc(0, 68, 8)),
};

const tower: Drawing = {
  ground: wash(ink, "M-100 72q100-26 200 0v30h-200z"),
  pole: line(glow, "M0-36v-42", 3),
  pennant: cut(crimson, "M0-78l38 11L0-55z"),
  wall: cut(sand, "M-28-14h56l8 78h-72z"),
  battlements: cut(ember, "M-40-44h16v11h16v-11h16v11h16v-11h16v24l-10 10h-60l-10-10z"),
  stones: line(earth, "M-28 8h14M14 20h16M-32 36h12M20 46h12"),
  door: cut(earth, "M-13 64V46q0-10 13-15q13 5 13 15v18z"),
  window: cut(amber, "M-6 20V6q6-10 12 0v14z"),
};

const pictures = {
  damage: [plum, ember, { ...moved(sword, -1, 0, 1, 38), ...moved(sword, 1, 0, 1, -38) }],
  kills: [dusk, haze, moved(crossbow, 0, 2, 0.78, 35)],
  built: [plum, rose, tower],
} satisfies Record<string, Picture>;

export const awards: AwardLooks<keyof typeof pictures> = {
  pictures,
  words: (feat, measure) => ({ title: t(`${feat}.title`), deed: t(`${feat}.deed`, { measure }) }),
};
