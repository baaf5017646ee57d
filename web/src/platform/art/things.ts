import { amber, ember, glow, ink, parchment } from "./palette";
import { box, cut, type Drawing, disc, halo, line, mirrored, wash } from "./paper";

/** It stands on the origin, 100 high. */
export const cypress = (leaf: string, vein = leaf): Drawing => ({
  crown: wash(leaf, "M-2 4v-10C-15-9-13-34-9-52S-2-84 4-100C3-84 9-68 11-48S14-9 2-6V4z"),
  veins: line(vein, "M0-12q-1-30 1-60M0-20l-6-8M0-26l6-9M0-36l-5-8M0-43l5-8M0-53l-3-6", 0.7),
});

/** It stands on the origin, 100 high. */
export const fountain = (stone: string, shade: string, water: string): Drawing => ({
  wall: cut(stone, box(-34, -74, 68, 74)),
  roof: cut(shade, "M-48-72q20-4 28-12q4-12 18-14l2-9 2 9q14 2 18 14q8 8 28 12v3h-96z"),
  niche: cut(shade, "M-18-14v-26q0-12 18-21q18 9 18 21v26z"),
  carving: line(shade, `M-27-16v-48h54v48${disc(-20, -57, 2)}${disc(20, -57, 2)}`, 1.3),
  water: line(water, "M0-38v22M0-17q-4-8-8-2M0-17q4-8 8-2", 1.6),
  spout: wash(amber, disc(0, -39, 3)),
  trough: cut(stone, "M-42-16h84v4h-3v12h-78v-12h-3z"),
  panels: line(shade, "M-39-12h78M-14-9v6M14-9v6", 1.3),
});

/** It hangs from the origin, 70 long. */
export const lantern: Drawing = {
  ...halo(amber, 0, 40, 52),
  ring: line(ember, disc(0, 5, 5)),
  glass: cut(amber, "M-17 26h34l-5 32h-24z"),
  pane: wash(glow, "M-9 26h18l-2 32h-14z"),
  flame: wash(ember, "M0 35c7 9 6 17 0 17s-7-8 0-17z"),
  bars: line(ink, "M-9 26l2 32M9 26l-2 32", 1.4),
  brass: cut(ember, "M-21 27q9-3 11-9q3-7 10-9q7 2 10 9q2 6 11 9zM-15 57h30l-4 6h-7l-4 7-4-7h-7z"),
};

const wing = cut(
  ink,
  "M-1-9h6l6-14 3 17c11 4 22-8 28-28c24 0 48 16 60 40c-12-8-26-6-32 6c-10-10-24-6-28 8c-10-10-26-6-43 15z",
);

/** About the origin, 200 from tip to tip. */
export const bat: Drawing = {
  right: wing,
  left: mirrored(wing),
  eyes: wash(amber, "M-9-2l7 3-5 2zM9-2l-7 3 5 2z"),
  fangs: wash(parchment, "M-5 8h3l-1 6zM5 8h-3l1 6z"),
};

/** About the origin, 100 high. */
export const CRESCENT = "M2-50a50 50 0 1 0 44 70a42 42 0 0 1-44-70z";

/** Curled as in a miniature, 320 wide. */
export const cloud = (fill: string, curl: string): Drawing => ({
  body: wash(
    fill,
    "M0 70q40 0 58-10a26 26 0 0 1 42-26a38 38 0 0 1 72-6a28 28 0 0 1 44 20q26-6 38 12q26 10 66 10q-60 10-160 8T0 70z",
  ),
  curls: line(
    curl,
    "M100 34c-4 24 30 30 38 12c4-12-12-18-17-8M216 48c-2 18-30 20-32 4c0-8 10-10 13-4M70 66q40 4 80 0",
  ),
});
