import { shield } from "../../../platform/art/emblems";
import {
  amber,
  crimson,
  dusk,
  earth,
  ember,
  glow,
  haze,
  ink,
  night,
  parchment,
  plum,
  rose,
  sand,
} from "../../../platform/art/palette";
import {
  box,
  cut,
  type Drawing,
  disc,
  holes,
  line,
  mirrored,
  moved,
  star,
  wash,
} from "../../../platform/art/paper";
import { nazar } from "../../../platform/art/tools";
import type { Picture } from "../../../platform/art/Vignette";
import type { AwardLooks } from "../../../screens/ceremony/awardLooks";
import { t } from "./locales";

const ballotBox: Drawing = {
  chest: cut(earth, box(-46, 2, 92, 56)),
  studs: holes(amber, "M-37 13v36h74V13", 4, 9),
  seal: cut(amber, star(0, 29, 15)),
  lid: cut(ember, "M-42-14h84l10 18h-104z"),
  slot: line(ink, "M-28-5h56", 5),
  ballot: cut(parchment, "M-23-5l4-62 48 4-6 58z"),
  tick: line(crimson, "M-10-36l9 11 18-25", 7),
};

const horn = cut(ember, "M-6-34C-10-76-64-76-66-34c10-22 34-20 38 8z");
const ear = cut(sand, "M-24-22q-26-4-38 16q24 8 40-4z");
const goat: Drawing = {
  horn,
  otherHorn: mirrored(horn),
  ear,
  otherEar: mirrored(ear),
  beard: cut(sand, "M-13 40h26Q12 62 0 74Q-12 62-13 40z"),
  head: cut(parchment, "M0-40c34 0 32 28 24 52C20 30 20 48 0 48S-20 30-24 12C-32-12-34-40 0-40z"),
  eyes: wash(ink, disc(-13, -6, 4.5) + disc(13, -6, 4.5)),
  brows: line(ink, "M-20-14l11-6M20-14l-11-6"),
  muzzle: line(ink, "M-7 24l7 6 7-6M0 30v6m-7 4q7-7 14 0"),
  tear: wash(haze, "M15 2c6 8 4 13 0 13s-6-5 0-13z"),
};

const mask: Drawing = {
  stick: line(amber, "M52 4l6 62", 5),
  grin: line(parchment, "M-30 30q30 16 60 0", 4),
  fangs: cut(parchment, "M-22 34l11 3-7 18zM22 34l-11 3 7 18z"),
  face: cut(
    parchment,
    "M0-30C20-44 48-34 68-48C70-4 50 16 28 14Q10 12 0 0Q-10 12-28 14C-50 16-70-4-68-48C-48-34-20-44 0-30z",
  ),
  trim: holes(ember, "M-60-36C-56-6-44 7-28 7M60-36C56-6 44 7 28 7", 3.5, 8),
  holes: wash(ink, "M-48-22q24-6 36 14q-26 10-36-14zM48-22q-24-6-36 14q26 10 36-14z"),
  eyes: wash(crimson, disc(-28, -13, 5) + disc(28, -13, 5)),
};

const sparks = wash(glow, star(-58, -46, 8) + star(60, -40, 6) + star(52, 54, 7) + star(-56, 50, 5));

const pictures = {
  sharp_voter: [plum, amber, ballotBox],
  oracle: [dusk, haze, { sparks, ...moved(nazar, 0, 0, 1.25) }],
  lifesaver: [dusk, rose, { sparks, ...shield }],
  master_of_disguise: [night, crimson, mask],
  scapegoat: [plum, rose, goat],
} satisfies Record<string, Picture>;

export const awards: AwardLooks<keyof typeof pictures> = {
  pictures,
  words: (feat, measure) => ({ title: t(`${feat}.title`), deed: t(`${feat}.deed`, { measure }) }),
};
