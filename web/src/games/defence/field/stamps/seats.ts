/** Whose is what, where several play. */

import { box, cut, type Drawing, disc, holes, line, wash } from "../../../../platform/art/paper";
import { paint } from "../../art/paint";
import { ink, white } from "../../art/palette";
import { seatColour } from "../../art/seats";
import { CELL } from "../../constants";
import type { CatalogueMap } from "../../protocol";
import { around, memo, Stamp, stampOf } from "../stage/Stamp";

export const seatBadge = memo(
  (seat: number) =>
    new Stamp(around(11), (pen) => {
      paint(pen, { seal: cut(seatColour(seat), disc(0, 0, 9.5)) });
      pen.font = `900 ${seat < 9 ? 16 : 12}px ${getComputedStyle(document.body).fontFamily}`;
      [pen.textAlign, pen.textBaseline, pen.fillStyle] = ["center", "middle", "#000"];
      pen.fillText(`${seat + 1}`, 0, 1);
    }),
);

const TILE = "M-16-22h32l6 6v32l-6 6h-32l-6-6v-32z";
const PIN = "M-12-10h24L0 9z";
const FRAME = "M-22-14v30l6 6h32l6-6v-30";

/** What one's own towers stand on. */
export const ownTile = memo((seat: number) => stampOf(24, { ground: wash(seatColour(seat), TILE, 0.9) }));

/** It lies over the figures, as a crowd would hide the tile. */
export const ownFrame = stampOf(27, {
  edge: line(ink, FRAME, 7.5),
  rim: line(white, FRAME, 4.5),
});

/** Over the hero that one steers. */
export const ownPin = memo((seat: number) =>
  stampOf(18, {
    edge: line(ink, PIN, 8),
    arrow: { ...cut(seatColour(seat), PIN), stroke: white, "stroke-width": 3.5 },
  }),
);

export const beacon = stampOf(27, {
  ground: wash("#ffe680", TILE, 0.85),
  edge: line(ink, TILE, 6),
  rim: line(white, TILE, 3),
  plus: line(ink, "M-10 0h20M0-10v20", 5),
});

/** The player's own island is edged in their colour, and the others lie in shade. */
export function islands({ islands }: CatalogueMap, seat: number, swapped: boolean): Drawing {
  const outlines = islands.map((cells) => {
    const [x = 0, y = 0, wide = 0, high = 0] = cells.map((count) => count * CELL);
    return swapped ? box(y, x, high, wide) : box(x, y, wide, high);
  });
  const own = outlines[seat];
  if (!own) return {};
  return {
    shade: wash(ink, outlines.filter((one) => one !== own).join(""), 0.34),
    edge: { ...line(ink, own, 7), opacity: 0.6 },
    rim: line(seatColour(seat), own, 4.5),
    lace: holes(white, own, 2.5, 12),
  };
}
