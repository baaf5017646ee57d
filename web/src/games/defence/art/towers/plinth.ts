import { cut, holes, line, wash } from "../../../../platform/art/paper";
import { fire, gem } from "../kit/charms";
import * as c from "../kit/colours";
import { at, fine, oval, pair, shade, stack } from "../kit/shapes";

const STONES = [c.wood, c.wood, c.stone, c.bone, c.gold];

const embers = stack(
  wash(c.flame, oval(0, 3, 24, 11), 0.35),
  line(c.flame, oval(0, 3, 22.5, 9.5), 1.6),
  holes(c.gold, oval(0, 3, 22.5, 9.5), 1.6, 4.5),
  pair(at(fire(), 12, -7, 0.7), at(fire(), 19.5, -3, 0.85)),
);

/** A stump, then with a kilim on it, then stone, marble, and gold in a ring of embers. */
export function plinth(rank: number, colour: string) {
  const r = 15 + rank;
  const depth = 3.5 + Math.min(rank, 3) * 0.6;
  const side = `M${-r} -1v${depth}c0 8 ${2 * r} 8 ${2 * r} 0v${-depth}z`;
  const stone = STONES[rank] ?? c.gold;
  const post = stack(fine(stone, "M-2 2V-6h4v8z"), at(gem(colour), 0, -8, 0.6));
  return stack(
    wash(c.ink, oval(0, 4.5, r + 3, 7.5), 0.3),
    rank === 4 && embers,
    cut(stone, side),
    shade(side),
    rank > 1 &&
      holes(rank > 2 ? colour : c.parchment, `M${2 - r} 4c3 5 ${2 * r - 7} 5 ${2 * r - 4} 0`, 1.8, 4.2),
    cut(rank < 2 ? c.sand : stone, oval(0, -1, r, 6)),
    rank === 0 ? line(c.wood, oval(0, -1, 11, 3.8), 0.7) : fine(colour, oval(0, -1, r - 2.5, 4.5)),
    rank > 0 && holes(c.parchment, oval(0, -1, r - 4.5, 3.2), 1.1, 3),
    rank === 3 && pair(at(post, r - 1, -1)),
  );
}
