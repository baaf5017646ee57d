import { cut, type Drawing, line, wash } from "../../../../platform/art/paper";
import { bark, gold, ink, steel, stone } from "../../art/palette";

/** A broken tower, and the hammer that will mend it. */
export const RUIN: Drawing = {
  tower: cut("#d9cfc0", "M-27 27l3-36h-4v-17h8v6h6v-6h7l3 13-4 6 9 5 1 9 7 4 1 16z"),
  door: wash(ink, "M-16 27V16a6 6 0 0 1 12 0v11z"),
  crack: line(ink, "M-8-7l-6 5 3 5M-24-9h9", 1.6),
  rubble: cut(stone, "M8 27l2-8 8-1 3 9zM20 27l2-5h6l2 5z"),
  handle: cut(bark, "M3 6l15-24 5 3L8 9z"),
  head: cut(steel, "M7-20l6-9 18 11-6 10z"),
  spark: line(gold, "M3-24l-3-4M27-1l4 3", 2.2),
};
