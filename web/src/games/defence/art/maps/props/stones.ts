import { box, disc, line, wash } from "../../../../../platform/art/paper";
import { arch, darker, footShadow, LAMP, lighter, oval, shadow } from "../shapes";
import type { Prop } from "./prop";

export const boulders = (stone: string, top = lighter(stone)): Prop => ({
  drawing: {
    shadow: footShadow(20),
    mass: wash(darker(stone, 0.3), "M-21-3L-19-21-9-34 7-36 17-25 20-5 6 1-12 1z"),
    face: wash(stone, "M-21-3L-19-21-9-34 7-36 5-20 0 1-12 1z"),
    top: wash(top, "M-19-21L-9-34 7-36 14-28 4-20-7-22z"),
    small: wash(stone, "M7 2L9-9 17-12 23-6 23 1 15 4z"),
    smallTop: wash(top, "M9-9L17-12 23-6 15-5z"),
  },
});

export const basalt = (stone: string): Prop => ({
  drawing: {
    shadow: footShadow(19),
    shafts: wash(darker(stone, 0.35), "M-20-3V-28H-7V-46H8V-34H20V-3L13 1 8-1 0 3-7-1-13 1z"),
    faces: wash(stone, "M-20-3V-28H-13V1zM-7-1V-46H0V3zM8-1V-34H13V1z"),
    tops: wash(lighter(stone, 0.22), "M-20-28l6-4 7 4-6 4zM-7-46l8-4 7 4-8 4zM8-34l6-4 6 4-7 4z"),
  },
});

export const spikes = (stone: string): Prop => ({
  drawing: {
    shadow: footShadow(17),
    mass: wash(darker(stone, 0.3), "M-21 0L-14-27-9-13-2-50 6-16 12-34 21 0Q0 5-21 0z"),
    lit: wash(lighter(stone, 0.12), "M-21 0L-14-27-13 2zM-11 2L-2-50-1 3zM5 2L12-34 12 2z"),
  },
});

export const crystals = (colour: string): Prop => ({
  drawing: {
    shadow: footShadow(18),
    shards: wash(
      darker(colour, 0.3),
      "M-8 0L-21-19-21-31-11-26-7-17-8-41 0-53 8-41 7-19 13-33 22-37 23-25 10 0z",
    ),
    faces: wash(colour, "M-8 0L-21-19-21-31-5-3zM-5 0L-8-41 0-53 2 0zM4-4L13-33 22-37 7 0z"),
    glints: wash(lighter(colour, 0.7), "M-8-41L0-53 0-39-5-20zM13-33L22-37 15-28zM-21-31L-16-21-21-22z"),
    foot: wash("#3b3463", "M-15 2L-11-5-3-3 3-7 12-4 16 2 0 4z"),
  },
  light: { x: 0, y: -22, radius: 52, colour },
});

/** A flame that comes out of the bare rock, as on Mount Chimaera. */
export const vent: Prop = {
  drawing: {
    shadow: footShadow(18),
    pit: wash("#2a1822", oval(0, -7, 19, 9)),
    flame: wash(
      "#f0502a",
      "M-11-6C-20-18-10-24-12-35Q-6-32-5-27C-6-40 2-43 1-54C12-44 7-35 10-29Q13-31 14-36C20-22 18-12 11-6z",
    ),
    inner: wash("#ffa23a", "M-7-6C-13-15-7-19-7-23L-3-19C-3-28 2-30 2-37C8-28 5-22 10-22Q12-12 7-6z"),
    heart: wash("#fff0a8", "M-3-6Q-6-13 1-21Q7-12 4-6z"),
    stones: wash("#3a2b3a", "M-22-3L-19-12-11-9-8-3-4-7 4-7 8-3 12-10 20-11 22-2 11 3-11 3z"),
    rims: line("#d9683a", "M-19-12l8 3M-4-7h8M12-10l8-1", 1.5),
  },
  light: { x: 0, y: -22, radius: 70, colour: "#ff8a3a" },
};

export const fairyChimney = (tuff: string, home = false): Prop => ({
  drawing: {
    shadow: footShadow(19),
    cone: wash(darker(tuff, 0.2), "M-20 0Q-9-18-6-45H3Q5-28 10-18L13-31H17Q18-12 23-1Q2 6-20 0z"),
    lit: wash(tuff, "M-20 0Q-9-18-6-45H-1Q-1-18 4 3Q-8 3-20 0zM10-18L13-31H15L14-8z"),
    strata: line(darker(tuff, 0.12), "M-8-30q6 2 12 0M-12-18q9 3 20 0", 1.4),
    caps: wash("#6e4450", "M-16-43L-12-51-1-56 9-52 13-45 1-42zM8-30L11-36 19-37 23-31 15-29z"),
    ...(home && {
      hollows: wash("#5a3040", arch(-3, 2, 6, 16) + arch(-2, -22, 3.5, 10)),
      lamps: wash(LAMP, arch(-3, 2, 4, 13) + arch(-2, -23, 2, 7) + arch(15, -7, 2, 6)),
    }),
  },
  ...(home && { light: { x: -3, y: -8, radius: 44, colour: LAMP } }),
});

export const column = (stone: string, broken = false): Prop => ({
  drawing: {
    shadow: footShadow(16),
    plinth: wash(darker(stone, 0.3), box(-16, -7, 32, 9)),
    plinthTop: wash(darker(stone, 0.08), box(-16, -15, 32, 9)),
    shaft: wash(stone, broken ? "M-9-10V-38L-3-34 1-40 9-29V-10Q0-5-9-10z" : "M-9-10L-8-42H8L9-10Q0-5-9-10z"),
    side: shadow(broken ? "M3-8V-37L9-29V-10z" : "M3-8V-42H8L9-10z"),
    flutes: line(darker(stone, 0.18), "M-5-11v-21M-1-10v-21", 1),
    ...(!broken && {
      capital: wash(darker(stone, 0.14), "M-8-38Q-15-41-15-49H15Q15-41 8-38z"),
      abacus: wash(
        lighter(stone, 0.3),
        box(-16, -56, 32, 8) + disc(-10, -44, 2) + disc(0, -43, 2) + disc(10, -44, 2),
      ),
    }),
  },
});

/** Tall carved headstones, as at Ahlat. */
export const headstones = (stone: string): Prop => ({
  drawing: {
    shadow: footShadow(20),
    mound: wash(darker(stone, 0.5), oval(0, -3, 22, 7)),
    sides: wash(darker(stone, 0.3), "M-17-2L-18-42 2-43 2-2zM6 1L9-26Q17-36 23-24L20 2z"),
    faces: wash(stone, "M-17-2L-18-42-2-43-1-2zM-20-41v-5l23-1v5zM6 1L9-26Q15-35 20-25L17 2z"),
    carving: line(
      darker(stone, 0.38),
      "M-14-8V-30l4-6 5 6V-8M-10-27l2 3-2 3-2-3zM-11-15h3M12-21h5M11-16h5M11-11h4",
      1.1,
    ),
  },
});

export const sarcophagus = (stone: string): Prop => ({
  drawing: {
    shadow: footShadow(21),
    plinth: wash(darker(stone, 0.4), box(-22, -8, 44, 10)),
    chest: wash(darker(stone, 0.2), box(-19, -18, 38, 15)),
    lid: wash(stone, `M-21-16L-17-30H17L21-16zM-19-26v-12h5v12z${disc(-16.5, -40, 5)}`),
    ridge: wash(lighter(stone), "M-15-24v-6H17l2 6z"),
    niches: wash(darker(stone, 0.45), [-12, -4, 4, 12].map((x) => arch(x, -5, 2.5, 8)).join("")),
    candle: wash(LAMP, "M12-23q-4-4 0-10q4 6 0 10z"),
  },
  light: { x: 12, y: -26, radius: 34, colour: LAMP },
});

/** A king's head of Nemrut, in its tall cap. */
export const kingHead = (stone: string): Prop => ({
  drawing: {
    shadow: footShadow(17),
    lappets: wash(darker(stone, 0.3), "M-18 1L-14-30H14L18 1z"),
    face: wash(stone, "M-11-30H11V-12Q9 2 0 3Q-9 2-11-12z"),
    cap: wash(lighter(stone, 0.15), "M-14-29Q-10-50-2-56H3Q11-48 14-29z"),
    side: shadow("M3-56Q11-48 14-29H11V-12Q9 2 0 3Q8-8 6-29zM0-24L4-13H-1z", 0.18),
    band: wash(darker(stone, 0.2), box(-14, -33, 28, 5)),
    features: line(
      darker(stone, 0.55),
      "M-9-23q3-3 7 0M2-23q4-3 7 0M-7-20h3M4-20h3M-2-13h5M-4-8q4-2 8 0M-4-50l2 6-3 5",
      1.3,
    ),
  },
});

export const eagleHead = (stone: string): Prop => ({
  drawing: {
    shadow: footShadow(17),
    neck: wash(darker(stone, 0.25), "M-15 1Q-11-14-12-28C-12-50 14-50 15-28Q15-12 19 1z"),
    head: wash(stone, "M-15 1Q-11-14-12-28C-12-46 6-48 8-34Q7-14 4 2z"),
    beak: wash(lighter(stone, 0.3), "M-8-35Q-25-34-22-16Q-18-23-6-21z"),
    features: line(darker(stone, 0.55), "M-7-37l10 2M-19-24q8-3 15-1M-9-9l3 4 3-4 3 4 3-4 3 4 3-4", 1.3),
    eye: wash(darker(stone, 0.6), disc(-1, -32, 2.2)),
  },
});

export const enthroned = (stone: string): Prop => ({
  drawing: {
    shadow: footShadow(20),
    throne: wash(darker(stone, 0.48), "M-20 2V-20H-16V-38H16V-20H20V2z"),
    trunk: wash(darker(stone, 0.14), "M-15-16L-13-31Q0-38 13-31L15-16z"),
    lap: wash(lighter(stone, 0.25), "M-9-20H9L12-14H-12zM-12-2h10v5h-10zM2-2h10v5H2z"),
    shins: wash(stone, box(-11, -14, 9, 12) + box(2, -14, 9, 12)),
    face: wash(stone, "M-7-44H7V-35L0-26-7-35z"),
    cap: wash(lighter(stone, 0.3), "M-8-43L-3-56H3L8-43z"),
    features: line(darker(stone, 0.55), "M-5-40h3M2-40h3M-2-34h4M-9-28v8l4 2M9-28v8l-4 2", 1.1),
  },
});

export const jars = (clay: string): Prop => ({
  drawing: {
    shadow: footShadow(17),
    big: wash(darker(clay, 0.2), "M-12 0C-27-20-16-27-12-30L-14-36H0L-2-30C2-27 13-20-2 0z"),
    small: wash(clay, "M7 3C-3-10 3-16 8-18L6-22H17L15-18C20-16 26-10 16 3z"),
    mouths: wash(darker(clay, 0.65), oval(-7, -36, 6, 2) + oval(11.5, -22, 4.5, 1.6)),
    bands: line(lighter(clay, 0.5), "M-17-21q9 4 18 0M4-11q8 3 15 0", 1.4),
  },
});

export const wetRocks = (stone: string): Prop => ({
  drawing: {
    foam: wash("#e8fbf8", oval(1, 0, 15, 4.5), 0.6),
    mass: wash(darker(stone), "M-11 0L-8-10 0-14 6-6 10-7 13 0 2 2z"),
    lit: wash(lighter(stone, 0.15), "M-11 0L-8-10 0-14-1-5zM6-6L10-7 8-1z"),
  },
});
