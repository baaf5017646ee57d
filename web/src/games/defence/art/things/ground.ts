import { box, cut, type Drawing, disc, halo, holes, line, star, wash } from "../../../../platform/art/paper";
import { wood } from "../enemies/gear";
import { at, ball, flat, type Shape, solid, tube } from "../enemies/shapes";
import { bark, gold, ink, iron, steel, white } from "../palette";

const spike: Shape = {
  socket: wash(ink, "M-3.5 0a3.5 1.8 0 1 0 7 0a3.5 1.8 0 1 0-7 0z"),
  point: cut(steel, "M-2.6 0L0-9L2.6 0Q0 1.2-2.6 0z"),
  shine: wash(white, "M0-7L-1.7-.3H0z"),
};

const coffer: Shape = {
  planks: solid("#b0683a", "M-14-1H14L13 13H-13z", 0, 2),
  inlay: holes(gold, "M-6 10H7", 1.2, 3),
  bands: cut(gold, box(-11, -1, 3.5, 14) + box(7.5, -1, 3.5, 14)),
};

const lock: Shape = { plate: cut(gold, "M-3-3h6v6L0 5.5L-3 3z"), keyhole: line(ink, "M0 0v2", 1.5) };

const coin: Shape = { metal: ball(gold, 0, 0, 3.6), stamp: wash("#b8781e", star(0, 0, 2.3)) };

export const GROUND_THINGS: Record<string, Drawing> = {
  net: flat({
    mesh: tube("#e0b878", "M-13-6L3 11M-7-10L10 8M1-11L15 2M13-6L-3 11M7-10L-10 8M-1-11L-15 2", 0.7),
    rope: tube(wood, "M-14-9Q0-13 14-9Q17 0 14 9Q0 13-14 9Q-17 0-14-9z", 1.3),
    weights: cut(iron, disc(-14, -9, 2.6) + disc(14, -9, 2.6) + disc(14, 9, 2.6) + disc(-14, 9, 2.6)),
  }),
  spike_trap: flat({
    side: cut(bark, box(-16, 9, 32, 4)),
    board: solid(wood, "M-14-9H14L16 10H-16z", 0, -3),
    ...Object.fromEntries(
      [
        [-9, -4],
        [0, -4],
        [9, -4],
        [-4.5, 2],
        [4.5, 2],
        [-11, 7],
        [0, 7.5],
        [11, 7],
      ].map(([x = 0, y = 0]) => [`spike at ${x} ${y}`, at(spike, x, y)]),
    ),
  }),
  glue_trap: flat({
    pool: solid(
      "#f0a828",
      "M-16 1Q-18-6-9-7Q-5-12 3-9Q14-11 14-3Q20 3 12 7Q9 13 0 10Q-12 13-11 6Q-16 5-16 1z",
      0,
      -3,
    ),
    shine: line("#fff2b8", "M-11-2q2-3 6-2M2 6q4 1 7-2", 1.4),
    bubbles: { big: ball(gold, -3, 2, 2.8), small: ball(gold, 10, 1, 1.7) },
    jar: at({ clay: ball("#b8583a", 0, 0, 5), mouth: tube("#ffd98a", "M-3 4.5h6", 1.8) }, 8, -8, 1, 40),
  }),
  chest: flat({
    coffer,
    lid: solid("#c87a42", "M-15 0Q-16-12-8-12H8Q16-12 15 0z", 0, -8),
    bands: cut(gold, "M-11.5 0Q-12-9-9-12h3.5Q-8-8-7.5 0zM11.5 0Q12-9 9-12H5.5Q8-8 7.5 0z"),
    lock,
  }),
  open_chest: flat({
    lid: cut("#c87a42", "M-13-1L-15-14Q0-20 15-14L13-1z"),
    lining: wash("#7a2038", "M-11-2L-12.5-12.5Q0-17 12.5-12.5L11-2z"),
    light: halo(gold, 0, -5, 17, 0.18),
    hoard: cut(gold, "M-13 0Q-10-7-5-6Q0-11 5-6Q11-7 13 0z"),
    coins: { left: at(coin, -6, -3, 0.8), right: at(coin, 4, -4, 0.8) },
    coffer,
    lock: at(lock, 0, 2),
    glints: wash(white, star(-7, -11, 3) + star(9, -9, 2.3)),
  }),
  coin: flat(coin),
  heart: flat({
    heart: solid("#f5445e", "M0 6.5Q-8 1-6.5-3.5Q-4-8 0-3.5Q4-8 6.5-3.5Q8 1 0 6.5z", -1, -2),
    shine: line(white, "M-4.5-2q.3-2 2-2", 1.1),
  }),
};
