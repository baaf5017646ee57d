import {
  amber,
  crimson,
  dusk,
  ember,
  glow,
  haze,
  hill,
  mist,
  night,
  parchment,
  plum,
  rose,
} from "../../../platform/art/palette";
import { cut, type Drawing, holes, line, moved, star, wash } from "../../../platform/art/paper";
import { cloud, lantern } from "../../../platform/art/things";
import type { Picture } from "../../../platform/art/Vignette";
import type { AwardLooks } from "../../../screens/ceremony/awardLooks";
import { t } from "./locales";

const lightning: Drawing = {
  ...moved(cloud(mist, haze), -84, -66, 0.52),
  bolt: cut(amber, "M-6-46h38L12-8h26L-22 76l14-58h-26z"),
  core: wash(glow, "M0-38h18L-2 0h20L-6 38l8-28h-24z"),
  sparks: wash(glow, star(-54, 22, 8) + star(52, 30, 6)),
};

const flame: Drawing = {
  outer: cut(
    crimson,
    "M4-74C6-40 34-36 34-10q10-6 12-22C72 20 50 68 0 68S-68 24-44-22q2 14 12 18C-38-40-10-48 4-74z",
  ),
  middle: wash(
    amber,
    "M2-34C8-10 24-4 22 18q8-2 12-10C40 44 22 62 0 62S-42 44-32 12q4 8 12 8C-22-6-6-14 2-34z",
  ),
  heart: wash(parchment, "M0 14c22 24 20 46 0 46S-22 38 0 14z"),
};

const kite: Drawing = {
  hills: wash(hill, "M-100 56q50-20 100 4t100-14v54h-200z"),
  tail: line(parchment, "M-6 28C-14 60-40 30-62 56", 2.5),
  bows: cut(rose, "M-14 34l2 18-14-14 16 2zM-42 34l4 22-10-4 14-14z"),
  ...moved(
    {
      sail: cut(amber, "M0-52l38 36L0 54-38-16z"),
      panels: cut(crimson, "M0-52l38 36H0zM0 54l-38-70H0z"),
      dots: holes(glow, "M0-40V40", 4, 10),
    },
    16,
    -20,
    1,
    24,
  ),
};

const pictures = {
  fastest: [dusk, haze, lightning],
  streak: [plum, amber, flame],
  comeback: [plum, rose, kite],
  lone_right: [night, ember, moved(lantern, 0, -76, 2)],
} satisfies Record<string, Picture>;

export const awards: AwardLooks<keyof typeof pictures> = {
  pictures,
  words: (feat, measure) => ({
    title: t(`${feat}.title`),
    deed: t(`${feat}.deed`, { measure: feat === "fastest" ? measure / 1000 : measure }),
  }),
};
