import {
  amber,
  crimson,
  ember,
  glow,
  hill,
  ink,
  mist,
  parchment,
  rose,
  sage,
  white,
} from "../../platform/art/palette";
import {
  cut,
  type Drawing,
  disc,
  holes,
  line,
  mirrored,
  moved,
  Paper,
  star,
  wash,
} from "../../platform/art/paper";
import "../../platform/art/art.css";
import type { ReactionRow } from "../../protocol";

export type Emote = ReactionRow["emote"];

const rays = Array.from({ length: 24 }, (_, n) => {
  const [turn, reach] = [(n * Math.PI) / 12, n % 2 ? 37 : 47];
  return `${(reach * Math.sin(turn)).toFixed(1)} ${(reach * Math.cos(turn)).toFixed(1)}`;
});
const shutEye = line(ink, "M-22-6q7-12 14 0", 4.5);
const tear = cut(white, "M-27 0q-13 7-9 13q8 3 9-13z");
const jingle: Drawing = {
  plate: cut(amber, "M-9 0a9 6.5 0 1 1 18 0a9 6.5 0 1 1-18 0z"),
  pin: wash(ink, disc(0, 0, 1.8)),
};

/** Each is about the origin, and 100 across. */
const DRAWINGS: Record<Emote, Drawing> = {
  heart: {
    outer: cut(crimson, "M0 43C-62 2-46-42-20-40Q-6-39 0-24Q6-39 20-40C46-42 62 2 0 43z"),
    lace: holes(glow, "M0 32C-49-1-37-32-20-31Q-8-30 0-10Q8-30 20-31C37-32 49-1 0 32", 3.6, 8.2),
    inner: wash(rose, "M0 19C-22 4-22-12-13-12Q-6-12 0 1Q6-12 13-12C22-12 22 4 0 19z"),
  },
  laugh: {
    rays: cut(ember, `M${rays.join("L")}z`),
    face: cut(amber, disc(0, 0, 33)),
    left: shutEye,
    right: mirrored(shutEye),
    mouth: cut(ink, "M-19 4h38q-2 22-19 22t-19-22z"),
    tongue: wash(rose, "M-10 21q10-11 20 0q-10 7-20 0z"),
    leftTear: tear,
    rightTear: mirrored(tear),
  },
  gasp: {
    sheet: cut(
      parchment,
      "M-30-8C-32-56 32-56 30-8l13-9q7 14-11 27l3 34-12-9-11 10-12-10-12 10-11-10-12 9 3-34q-18-13-11-27z",
    ),
    fold: wash(mist, "M-30 12l-3 28 10-7q-6-12-7-21zM30 12l3 28-10-7q6-12 7-21z"),
    eyes: wash(ink, disc(-12, -19, 7) + disc(12, -19, 7)),
    glints: wash(white, disc(-10, -21, 2.2) + disc(14, -21, 2.2)),
    mouth: wash(ink, "M-8 9a8 13 0 1 1 16 0a8 13 0 1 1-16 0z"),
  },
  doubt: {
    owl: cut(sage, "M-38-44l22 13q16-6 32 0l22-13q3 14-2 24C50 20 30 44 0 44S-50 20-36-20q-5-10-2-24z"),
    breast: holes(hill, "M-20 26q20 10 40 0M-10 36h21", 4, 9.9),
    eyes: cut(white, disc(-17, -6, 15) + disc(17, -6, 15)),
    pupils: wash(ink, disc(-10, -1, 5.5) + disc(24, -5, 5.5)),
    lid: cut(hill, "M-32-7a15 15 0 0 1 30 3z"),
    brow: line(ink, "M6-25q13-12 25-1", 4.5),
    beak: cut(amber, "M-6 8h12L0 20z"),
  },
  cheer: {
    ribbons: line(rose, "M-22 24q-16 2-12 12t-10 9M-14 30q-6 8 0 15", 5),
    hoop: cut(crimson, disc(2, -2, 35)),
    skin: cut(parchment, disc(2, -2, 26)),
    rosette: wash(ember, star(2, -2, 19)),
    ...moved(jingle, 2, -35),
    ...moved(jingle, 33, -12, 1, 72),
    ...moved(jingle, 21, 25, 1, 144),
    ...moved(jingle, -17, 25, 1, 216),
    ...moved(jingle, -29, -12, 1, 288),
    sparks: wash(glow, star(40, -38, 9) + star(-38, -37, 7) + star(42, 36, 6)),
  },
};

export function EmoteArt({ emote }: { emote: Emote }) {
  return (
    <svg class="art" viewBox="-50 -50 100 100" stroke={ink} stroke-width={2.5} aria-hidden="true">
      <Paper of={DRAWINGS[emote]} />
    </svg>
  );
}
