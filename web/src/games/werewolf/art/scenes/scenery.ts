import {
  amber,
  earth,
  ember,
  glow,
  hill,
  ink,
  mist,
  night,
  parchment,
  sand,
} from "../../../../platform/art/palette";
import { box, cut, type Drawing, disc, holes, line, moved, wash } from "../../../../platform/art/paper";

// Things that only the story needs. Each stands on the origin, unless it flies.

const teaGlass: Drawing = {
  glass: cut(parchment, "M-11-40h22q-8 16-1 27q3 9-4 11h-12q-7-2-4-11q7-11-1-27z"),
  tea: wash(ember, "M-7-30h14q-2 10 2 18q2 7-4 8h-10q-6-1-4-8q4-8 2-18z"),
  saucer: cut(parchment, "M-17-4h34l-6 5h-22z"),
  steam: line(parchment, "M0-48q-8-8 0-16t0-16", 3),
};

export const teaTable: Drawing = {
  legs: cut(earth, "M-40-74h80l8 74h-16q0-38-32-52q-32 14-32 52h-16z"),
  inlay: holes(glow, "M-32-64h68", 4, 10.6),
  tray: cut(amber, "M-58-84h116l-8 11h-100z"),
  ...moved(teaGlass, -24, -85),
  ...moved(teaGlass, 24, -85),
};

export const padlock: Drawing = {
  shackleEdge: line(ink, "M-24-14v-22a24 24 0 0 1 48 0v22", 15),
  shackle: line(mist, "M-24-14v-22a24 24 0 0 1 48 0v22", 10),
  body: cut(amber, "M-42-16h84C48 26 22 42 0 54C-22 42-48 26-42-16z"),
  studs: holes(earth, "M-33-8C-36 22-18 34 0 44C18 34 36 22 33-8", 4, 10),
  keyhole: wash(ink, `${disc(0, 6, 8)}M-3 8h6l3 20h-12z`),
};

export const gallows: Drawing = {
  frame: cut(earth, "M-190-60v-500h-26v-26h290v26h-150l-88 88V-60zM-164-560v56l56-56z"),
  grain: line(ink, "M-177-90v-140m0-40v-160M-120-573h130", 1.5),
  pegs: holes(amber, "M-177-573h210", 7, 70),
};

export const platform: Drawing = {
  skirt: cut(night, box(-220, -56, 400, 60)),
  planks: line(hill, "M-200-40l70 36v-36l70 36v-36l70 36v-36l70 36v-36l70 36", 3),
  deck: cut(earth, box(-236, -70, 432, 18)),
};

export const dove: Drawing = {
  farWing: cut(mist, "M0-4Q2-40 26-56q4 30-8 54z"),
  body: cut(
    parchment,
    "M-62 22l34-16Q-52-24-46-56q34 10 52 44q10-18 28-14q8 2 9 9l11 5-12 3Q34 30-20 22l-30 18z",
  ),
  eye: wash(ink, disc(33, -16, 2.4)),
  feathers: line(mist, "M-34-36q6 20 22 30M-34-16q6 10 16 16", 2),
};

export const crown: Drawing = {
  gold: cut(amber, "M-44 0l-12-60 32 26 24-44 24 44 32-26-12 60z"),
  pearls: cut(parchment, disc(-56, -62, 7) + disc(0, -80, 7) + disc(56, -62, 7)),
  gems: holes(earth, "M-30-12h64", 8, 15),
};

export const signpost: Drawing = {
  post: cut(earth, box(-8, -290, 16, 294)),
  arms: cut(sand, "M-50-270h130l30 24-30 24h-130zM50-204h-104l-24 20 24 20h104z"),
  carving: holes(earth, "M-30-246h110M-44-184h80", 6, 15),
  grass: wash(ink, "M-40 2l-10-34 22 22 4-36 14 40 26-2 12-36 4 34 22-20-10 32z"),
};

export const sleepingCat: Drawing = {
  body: cut(ember, "M-50 0C-64-56 20-70 40-30V0z"),
  stripes: line(earth, "M-34-36l8 12M-16-46l4 15M4-47l-1 14", 4),
  head: cut(ember, "M18-18l2-38 14 12h14l14-12 2 38Q60 0 41 0T18-18z"),
  face: line(ink, "M26-24q5 5 10 0M46-24q5 5 10 0M39-15h4l-2 3z", 2),
  tail: cut(sand, "M-50-12q10 8 50 0q14 0 12 12h-50q-14 0-12-12z"),
};

export const bough: Drawing = {
  wood: wash(
    ink,
    "M0-30C200-50 380 10 560-6q120-8 220-54q-70 56-170 66q90 8 190-6q-120 34-260 20C360 34 200-6 0 20zM300-16q60-30 80-80q0 50-40 86z",
  ),
};

/** It hangs from the origin, wrapped in its wings. */
export const sleepingBat: Drawing = {
  feet: line(ink, "M-8 0v22M8 0v22", 5),
  wings: cut(night, "M0 12C-30 20-46 70-38 112l18-8h40l18 8C46 70 30 20 0 12z"),
  head: cut(night, "M-24 104q24-14 48 0q4 20-2 48l-12-18h-20l-12 18q-6-28-2-48z"),
  folds: line(hill, "M0 20q-24 40 18 78M0 20q-28 30-26 74M8 34q20 26 18 56", 2.5),
  eyes: line(amber, "M-16 120q5-6 11 0M5 120q6-6 11 0"),
  fangs: wash(parchment, "M-8 108h5l-2-9zM3 108h5l-3-9z"),
};

const BARS =
  "M-150 0v-330a150 130 0 0 1 300 0V0M-90 0v-432M-30 0v-456M30 0v-456M90 0v-432M-150-350h300M-150-110h300";

/** A cell that stands on the origin, tall enough for a puppet. */
export const cage: Drawing = {
  edges: line(ink, BARS, 15),
  bars: line(mist, BARS, 8),
  ...moved(padlock, -150, -150, 0.7),
};
