import {
  crimson,
  dusk,
  glow,
  haze,
  hill,
  ink,
  mist,
  night,
  white,
} from "../../../../../platform/art/palette";
import { cut, line, wash } from "../../../../../platform/art/paper";
import { type Costume, eye, fangs, scowl } from "../costume";
import { teddy, waif } from "./orphan";

export const turnedOrphan: Costume = {
  lamp: 0.8,
  coat: dusk,
  shirt: hill,
  sash: crimson,
  trim: haze,
  skin: mist,
  behind: {
    wing: cut(
      crimson,
      "M-40 100C-40 30-56-30-72-96C-100-70-112-40-108-6q14-2 18 14q-14 20-8 48q14 0 18 14q0 24 16 40z",
    ),
    ribs: line(ink, "M-72-96Q-94-40-90 8M-72-96Q-70-10-80 70"),
  },
  head: { ...waif(mist), ...eye(crimson, glow), brow: scowl, ...fangs },
  held: {
    wings: cut(crimson, "M4-50L-40-122q-12 30-2 56q14-2 16 12zM4-50L50-126q12 30 2 60q-14-2-16 12z"),
    ...teddy(night, crimson),
    teeth: wash(white, "M-3-70h6l-3 11zM7-70h6l-3 11z"),
  },
};
