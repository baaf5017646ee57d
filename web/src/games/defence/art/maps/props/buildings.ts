import { box, disc, line, wash } from "../../../../../platform/art/paper";
import { arch, darker, footShadow, LAMP, lighter, oval, shadow } from "../shapes";
import type { Prop } from "./prop";

const TIMBER = "#55362b";
const lamp = (x: number, y: number, radius = 46) => ({ x, y, radius, colour: LAMP });

/** A village house whose upper floor juts out over a stone one. */
export const house = (plaster: string, tiles: string): Prop => ({
  drawing: {
    shadow: shadow("M-17 3H24L29-4V-22H-17z"),
    ground: wash("#a88a72", box(-17, -16, 34, 17)),
    upper: wash(plaster, box(-20, -33, 40, 18)),
    eaves: shadow(box(-20, -33, 40, 4) + box(-17, -15, 34, 3) + box(14, -29, 6, 14), 0.2),
    timber: line(TIMBER, "M-20-15H20M-20-15v-17M20-15v-17M-6-15v-17M6-15v-17M-19-15l3 4M19-15l-3 4", 1.2),
    frames: wash(
      TIMBER,
      [-16, -3, 10].map((x) => box(x, -28, 6, 9)).join("") + arch(-6, 1, 4.5, 12) + box(5, -10, 7, 6),
    ),
    windows: wash(LAMP, [-15, -2, 11].map((x) => box(x, -27, 4, 7)).join("") + box(6, -9, 5, 4)),
    roof: wash(tiles, "M-24-32L-12-50H12L24-32z"),
    hip: shadow("M12-50L24-32H14z", 0.22),
    courses: line(darker(tiles, 0.2), "M-20-37H20M-17-41.5H17M-14-46H14", 0.9),
    chimney: wash(plaster, "M-9-45v-8h-1l4-3 4 3h-1v8z"),
  },
  light: lamp(0, -20),
});

/** A room of a caravanserai. */
export const domed = (stone: string, dome: string): Prop => ({
  drawing: {
    shadow: shadow("M-21 4H25L28-2V-30H-21z"),
    roof: wash(lighter(stone, 0.2), box(-22, -38, 44, 16)),
    front: wash(darker(stone, 0.15), box(-22, -23, 44, 25)),
    drum: wash(darker(stone, 0.3), oval(1, -32, 17, 7)),
    dome: wash(dome, "M-15-33C-16-46-6-50 0-53C6-50 16-46 15-33Q0-25-15-33zM-1-52l1-5 1 5z"),
    domeSide: shadow("M0-53C6-50 16-46 15-33Q10-30 4-29Q9-42 0-53z", 0.22),
    portal: wash(lighter(stone, 0.3), box(-10, -25, 20, 27)),
    hollows: wash(darker(stone, 0.62), arch(0, 2, 7, 22) + arch(-16, -6, 2.5, 10) + arch(16, -6, 2.5, 10)),
    door: wash(LAMP, arch(0, 2, 4, 13)),
  },
  light: lamp(0, -8, 40),
});

/** A Seljuk tomb tower under its cone. */
export const kumbet = (stone: string, cone: string): Prop => ({
  drawing: {
    shadow: footShadow(20),
    plinth: wash(darker(stone, 0.35), "M-20-8H20V-1L9 3H-9L-20-1z"),
    drum: wash(stone, "M-16-32H16V-6L7-3H-7L-16-6z"),
    side: shadow("M7-32H16V-6L7-3zM-16-32H16v5L7-25H-7L-16-27z"),
    niches: wash(darker(stone, 0.5), arch(0, -3, 4.5, 18) + arch(-11.5, -10, 2, 12) + arch(11.5, -10, 2, 12)),
    door: wash("#9ff0d8", arch(0, -3, 2.8, 13)),
    cone: wash(cone, "M0-56L19-32 8-28H-8L-19-32z"),
    coneLit: wash(lighter(cone, 0.3), "M0-56L-8-28-19-32z"),
    coneSide: shadow("M0-56L19-32 8-28z"),
  },
  light: { x: 0, y: -10, radius: 40, colour: "#7fe8d0" },
});

export const bastion = (stone: string, flag: string): Prop => ({
  drawing: {
    shadow: footShadow(22),
    drum: wash(darker(stone, 0.18), "M-20-34H20L22-3Q0 9-22-3z"),
    side: shadow("M8-34H20L22-3Q16 1 9 2z"),
    courses: line(
      darker(stone, 0.36),
      "M-20-18q20 9 40 0M-21-10q21 9 42 0M-12-15v7M12-15v7M-6-5v7M7-5v7",
      0.9,
    ),
    parapet: wash(lighter(stone, 0.2), "M-23-28V-43h6v3l4-2v-5h8v3H5v-3h8v5l4 2v-3h6V-28Q0-16-23-28z"),
    floor: wash(darker(stone, 0.45), "M-17-35Q0-45 17-35V-29l-5 2v-5l-7 1v5H-5v-5l-7-1v5l-5-2z"),
    slit: wash(LAMP, arch(-1, -7, 2.5, 10)),
    pole: line(TIMBER, "M0-33V-56", 1.5),
    flag: wash(flag, "M0-56q6-2 9 1t9 0l-4 5q-4 2-7-1t-7 0z"),
  },
  light: lamp(-1, -12, 38),
});

export const hornedShrine = (stone: string): Prop => ({
  drawing: {
    shadow: footShadow(21),
    horns: wash("#e3cdb0", "M-9-36Q-25-38-19-56Q-17-45-6-44zM9-36Q25-38 19-56Q17-45 6-44z"),
    body: wash(stone, "M-22 2V-6H-18L-14-38 0-48 14-38 18-6H22V2z"),
    side: shadow("M0-48L14-38 18-6H22V2H10L8-36z"),
    maw: wash("#f0502a", `${arch(0, 0, 9, 24)}M-10-35l8 4-7 2zM10-35l-8 4 7 2z`),
    fire: wash("#ffc04a", "M-6 0Q-7-8-3-10L0-17Q8-8 6 0z"),
    fangs: wash("#e3cdb0", "M-8-18l4-4-1 9zM8-18l-4-4 1 9z"),
  },
  light: { x: 0, y: -10, radius: 54, colour: "#ff7a33" },
});

/** The Medusa block of a cistern, with a torch on it. */
export const medusa = (stone: string): Prop => ({
  drawing: {
    shadow: footShadow(20),
    block: wash(darker(stone, 0.35), box(-21, -36, 42, 38)),
    top: wash(lighter(stone, 0.15), box(-21, -44, 42, 9)),
    face: wash(stone, oval(0, -14, 12, 15)),
    snakes: line(lighter(stone, 0.25), "M-13-4q-7-3-2-7t-1-8t3-7t6-5t7 0t7 1t5 6t2 8t0 7t-2 6", 3),
    features: line(darker(stone, 0.6), "M-8-18q3 2 6 0M2-18q3 2 6 0M0-16v5h2M-3-6h6", 1.2),
    flame: wash(LAMP, "M0-39q-8-5 0-17q8 12 0 17z"),
  },
  light: lamp(0, -44, 56),
});

export const lantern: Prop = {
  drawing: {
    shadow: shadow(oval(2, 0, 5, 2)),
    post: line("#3a2626", "M0 0V-13", 2.2),
    glass: wash(LAMP, "M-3-12L-4.5-20H4.5L3-12z"),
    wick: wash("#fff8dc", disc(0, -16, 1.8)),
    hood: wash("#3a2626", "M-6-20L0-25 6-20zM-4-12.5h8v2h-8z"),
  },
  light: lamp(0, -14, 44),
};

const IVY = "#5f8c45";

export const ruinedArch = (stone: string): Prop => ({
  drawing: {
    shadow: footShadow(20),
    depth: wash(darker(stone, 0.38), "M-17 0V-44H14V-36H23V0H9V-20Q2-36-6-20V0z"),
    front: wash(stone, "M-21 2V-42h6v-6H-3v-4H6v8h7v7h6V2H10V-20Q9-30 0-35Q-9-30-10-20V2z"),
    joints: line(
      darker(stone),
      "M-21-8h11M-21-18h11M10-9h9M10-19h9M-9-26l-9-5M9-26l8-5M-4-33l-5-9M4-33l4-8M-15-8v9M15-19v10",
      1,
    ),
    ivy: wash(
      IVY,
      disc(-17, -39, 6) + disc(-10, -45, 5) + disc(-19, -30, 4) + disc(-18, -23, 2.5) + disc(18, -1, 5),
    ),
  },
});

export const ruinedTower = (stone: string): Prop => ({
  drawing: {
    shadow: footShadow(21),
    inside: wash(darker(stone, 0.5), "M-17-36V-53h7v-3H2v5h7v5h9V-24z"),
    drum: wash(stone, "M-22-2L-19-49h7v5h5v-3H0v8h6v5h6v4h7L22-2Q0 9-22-2z"),
    side: shadow("M8-34h4v4h7L22-2Q16 1 9 3z"),
    courses: line(
      darker(stone),
      "M-19-33q9 4 18 3M-20-22q20 7 40 0M-21-11q21 8 42 0M-12-31v10M10-19v10M-11-8v9M3-7v9",
      0.9,
    ),
    reveal: wash(darker(stone, 0.55), arch(-3, -12, 4.5, 15)),
    window: wash(LAMP, arch(-3, -13, 2.5, 11)),
    ivy: wash(
      IVY,
      disc(-18, -4, 6) + disc(-19, -13, 4) + disc(-10, 0, 4) + disc(16, -28, 4) + disc(18, -21, 2.5),
    ),
  },
  light: lamp(-3, -18, 36),
});
