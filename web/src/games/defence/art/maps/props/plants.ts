import { disc, line, wash } from "../../../../../platform/art/paper";
import { darker, footShadow, lighter, oval } from "../shapes";
import type { Prop } from "./prop";

const TRUNK = "#55362b";

export const broadleaf = (leaf: string, fruit = lighter(leaf, 0.45)): Prop => ({
  drawing: {
    shadow: footShadow(19),
    trunk: wash(TRUNK, "M-6 1Q-2-6-3-20H4Q2-6 7 1z"),
    under: wash(
      darker(leaf, 0.36),
      "M-14-12A10 10 0 0 1-21-30A12 12 0 0 1-9-47A12 12 0 0 1 12-46A11 11 0 0 1 22-29A10 10 0 0 1 14-12Q7-8 0-13Q-7-8-14-12z",
    ),
    crown: wash(
      leaf,
      "M-15-20A8 8 0 0 1-20-33A11 11 0 0 1-9-48A12 12 0 0 1 11-47A9 9 0 0 1 16-30A8 8 0 0 1 3-24A11 11 0 0 1-15-20z",
    ),
    top: wash(
      lighter(leaf, 0.2),
      "M-17-35A8 8 0 0 1-8-46A9 9 0 0 1 7-46A6 6 0 0 1 0-38A6 6 0 0 1-9-35A5 5 0 0 1-17-35z",
    ),
    fruit: wash(fruit, disc(-11, -27, 1.8) + disc(7, -33, 1.8) + disc(14, -20, 1.8) + disc(-3, -43, 1.6)),
  },
});

/** A cypress, or in a paler leaf a poplar, with a young one beside it. */
export const cypresses = (leaf: string): Prop => ({
  drawing: {
    shadow: footShadow(16),
    trunks: wash(TRUNK, "M-8 1v-8h4v8zM9-2v-8h3v8z"),
    young: wash(darker(leaf, 0.3), "M11-44C16-34 24-8 11-6C-2-8 6-34 11-44z"),
    old: wash(darker(leaf, 0.15), "M-5-56C0-44 13-6-6-3C-25-6-12-42-5-56z"),
    lit: wash(lighter(leaf, 0.1), "M-5-56L-4-42-7-38-3-30-7-25-4-17-8-12-6-3C-25-6-12-42-5-56z"),
  },
});

export const fir = (leaf: string, tips = lighter(leaf, 0.2)): Prop => ({
  drawing: {
    shadow: footShadow(17),
    trunk: wash(TRUNK, "M-3 1v-10h6v10z"),
    boughs: wash(darker(leaf, 0.25), "M0-56L11-38 7-38 17-22 12-22 22-7Q0 0-22-7L-12-22-17-22-7-38-11-38z"),
    lit: wash(leaf, "M0-56L3-37-7-38-11-38zM-6-35L2-34 5-20-17-22zM-11-19L3-17 4-4Q-9-3-22-7z"),
    tips: wash(tips, "M0-56L5-47 0-45-3-41-10-39zM-7-34L-3-29-8-24-16-23zM-12-19L-7-13-12-8-21-8z"),
  },
});

export const deadTree = (wood: string): Prop => ({
  drawing: {
    shadow: footShadow(13),
    trunk: wash(
      wood,
      "M-10 1Q-2-6-5-20Q-15-24-20-38Q-12-28-3-28Q-4-42 4-54Q1-40 4-31Q14-33 20-45Q17-27 4-22Q3-6 11 1z",
    ),
    twigs: line(wood, "M-13-30q1-8-2-15M1-42q-6-2-8-9M13-33q-2-7 0-15M10-26q7 1 12-3", 1.8),
    lit: wash(lighter(wood), "M-10 1Q-2-6-5-20L-2-24Q1-8-4 1z"),
  },
});

export const mushrooms = (cap: string): Prop => ({
  drawing: {
    shadow: footShadow(17),
    stems: wash("#d9cdea", "M-11 0Q-6-12-8-28H0Q-2-12 1 0zM10 1L12-13H16L17 1z"),
    gills: wash(darker(cap, 0.5), oval(-4, -27, 18, 5) + oval(14, -13, 9, 3)),
    caps: wash(cap, "M-23-28C-20-52 12-52 15-28Q-4-32-23-28zM4-14C6-26 22-26 24-14z"),
    spots: wash(
      lighter(cap, 0.7),
      oval(-11, -37, 3.5, 2.5) + oval(0, -41, 2.5, 2) + oval(6, -34, 2.5, 2) + disc(13, -19, 1.8),
    ),
  },
  light: { x: -3, y: -30, radius: 40, colour: cap },
});

export const reeds = (leaf: string): Prop => ({
  drawing: {
    ripple: line("#e8fbf4", "M-9 0q9 5 18 0", 1),
    blades: wash(leaf, "M-5 1L-11-13-3-4-3-20 0-5 5-18 3-3 11-11 5 1z"),
    heads: wash(TRUNK, oval(-3, -19, 1.5, 4) + oval(5, -16, 1.5, 3.5)),
  },
});
