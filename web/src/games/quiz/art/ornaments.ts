import { amber, crimson, earth, ember, glow, ink } from "../../../platform/art/palette";
import { box, cut, type Drawing, disc, holes, line, mirrored, wash } from "../../../platform/art/paper";

/** A lantern's brass dome, 220 wide. Its rim stands on the origin, and its ring is 44 above. */
export const DOME: Drawing = {
  ring: line(ember, disc(0, -40, 4), 2.2),
  dome: cut(ember, "M-104-4Q-84-8-66-17C-46-27-14-22 0-37C14-22 46-27 66-17Q84-8 104-4z"),
  shade: wash(earth, "M0-37C14-22 46-27 66-17Q84-8 104-4H40Q36-20 0-37z", 0.45),
  holes: holes(glow, "M-60-10q60-9 120 0M-21-19q21-4 42 0", 2.8, 7.1),
  rim: cut(amber, "M-110-5h220l-4 5h-212z"),
};

/** Its foot and tassel, which hang from the origin, 30 long. */
export const FOOT: Drawing = {
  tassel: cut(crimson, `${disc(0, 16, 2.6)}M-2 18h4l3 11h-10z`),
  bowl: cut(ember, "M-96 3Q-30 6 0 14Q30 6 96 3z"),
  rim: cut(amber, box(-102, 0, 204, 4)),
};

const point = cut(amber, "M0 0H-34L-44-42L-20-24L0-54");

/** It stands on the origin, 100 wide. */
export const CROWN: Drawing = {
  left: point,
  right: mirrored(point),
  pearls: cut(glow, disc(-43, -44, 5) + disc(0, -56, 6) + disc(43, -44, 5)),
  band: line(ink, "M-36-11h72", 2),
  ruby: cut(crimson, "M0-34l6 8-6 8-6-8z"),
};

/** For the top left corner of the shadow screen: an arch with a tulip in its spandrel, 100 square. */
export const SPANDREL: Drawing = {
  arch: wash(ink, "M0 0H100Q84 2 76 14Q58 10 50 28Q30 30 28 50Q10 58 14 76Q2 84 0 100z"),
  tulip: wash(amber, "M13 13Q25 9 36 16L27 19L31 31L19 27L16 36Q9 25 13 13z"),
  holes: holes(amber, "M45 10L70 6M10 45L6 70", 3.6, 8.4),
};
