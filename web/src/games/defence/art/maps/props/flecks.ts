/** Small flat things, which leave the ground looking free to build on. */
import { disc, line, star, wash } from "../../../../../platform/art/paper";
import { darker, lighter, oval } from "../shapes";
import type { Prop } from "./prop";

export const tuft = (colour: string): Prop => ({
  drawing: { blades: wash(colour, "M-4 0L-6-6-2-2 0-8 2-2 6-6 4 0z") },
});

export const flowers = (petal: string): Prop => ({
  drawing: { petals: wash(petal, disc(-5, 0, 1.7) + disc(1, -4, 1.9) + disc(5, 2, 1.5)) },
});

export const pebbles = (stone: string): Prop => ({
  drawing: {
    under: wash(darker(stone, 0.3), oval(-2, 1, 4, 2.4) + oval(6, 4, 2.4, 1.5)),
    stones: wash(stone, oval(-2.5, 0, 3.6, 2.2) + oval(5.5, 3, 2.2, 1.4)),
  },
});

export const flagstones = (stone: string): Prop => ({
  drawing: {
    slabs: wash(stone, "M-14-8l12-1 1 8-13 1zM1-9l11 1v7H1zM-8 2l13-1v8l-12 1zM7 1h8l-1 7H7z", 0.55),
  },
});

export const crack = (colour: string): Prop => ({
  drawing: { crack: line(colour, "M-11-3l6 3 5-2 4 4 7 1M0-2l2-5M4 2l-2 4", 1.1) },
});

export const bones: Prop = {
  drawing: { bones: { ...line("#d9d2c0", "M-4 2L4-2M-6 1l2 1-1 2M5-4l-1 2 2 1", 1.8), opacity: 0.55 } },
};

export const sparkle = (colour: string): Prop => ({
  drawing: { stars: wash(colour, star(0, 0, 3.5) + star(7, 4, 2), 0.8) },
});

export const puddle = (water: string): Prop => ({
  drawing: {
    water: wash(water, oval(0, 0, 11, 4) + oval(7, 3, 7, 3), 0.5),
    glint: line(lighter(water, 0.35), "M-5-1h6", 1),
  },
});

export const drift = (colour: string): Prop => ({
  drawing: { drift: wash(colour, "M-14 2Q-6-5 2-2T15 1Q2 0-2 2T-14 2z", 0.6) },
});

export const ripple = (colour: string): Prop => ({
  drawing: { ripple: { ...line(colour, "M-8 0q4 2.5 8 0q4 2.5 8 0", 1.3), opacity: 0.7 } },
});

export const whitecap: Prop = {
  drawing: {
    foam: wash(
      "#e4f1f2",
      "M-19 2Q-12 0-8-4Q-3 0 3-5Q9 1 19 1Q10 4 3-1Q-3 3-8 0Q-12 3-19 2zM-4 7q7-2 14 0q-7 2-14 0z",
      0.65,
    ),
  },
};

export const lily: Prop = {
  drawing: {
    pads: wash("#7fb861", `M0 0L6-2A6.5 4.5 0 1 0 6 2z${oval(9, 6, 4, 2.6)}`),
    flower: wash("#ffd3de", star(-1, -2, 4)),
  },
};

export const crust: Prop = {
  drawing: { crust: wash("#7a2420", "M-12 0l4-7 10-1 5 6-7 6zM8 2l6-2 2 5-6 3zM-7 6l6 1-2 4-5-1z", 0.9) },
};
