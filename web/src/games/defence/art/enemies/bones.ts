import { cut, disc, halo, holes, line, wash } from "../../../../platform/art/paper";
import { bone, gold, ink, iron, steel, venom, violet } from "../palette";
import { BONY, BURLY, biped, hem, kilt, ROBED } from "./bodies";
import { helmet, kiteShield, pauldron, sabre, shaft } from "./gear";
import { at, piece, puppet, type Shape, solid } from "./shapes";

export const skull = (light: string): Shape => ({
  cranium: solid(bone, "M-8 0Q-9-9 1-9T9.5 0Q9.5 4 7 4.5V8.5H-2V5Q-7 5-8 0z", 2, -5),
  sockets: wash(ink, `${disc(0, -0.8, 3)}${disc(6.6, -0.8, 2.3)}M3.8 1.5l1.2 2.5h-2.4z`),
  lights: wash(light, disc(0.4, -0.7, 1.5) + disc(6.8, -0.7, 1.2)),
  teeth: line(ink, "M.5 6v2M2.7 6v2M4.9 6v2M-3-8l1 3", 0.7),
});

export const ribs = line(ink, "M-5-18q2 1 4 0M1.5-18q2 1 4 0M-4-15.5q2 1 3 0M1.5-15.5q2 1 3 0", 1);

const [red, slate, purple] = ["#ff4a4a", "#575a80", "#4a2f78"];

export const skeleton = puppet(
  { gait: "walk", strike: "swing", size: 0.94, height: 36, box: [-14, -40, 47, 42] },
  biped({
    build: BONY,
    hide: bone,
    dress: { ribs, rag: kilt("#8c3540", 5, -10) },
    weapon: sabre("#c9905f"),
    shoulder: at(pauldron(iron), 0, 0, 0.65),
    head: skull(red),
  }),
);

export const boneKnight = puppet(
  { gait: "walk", strike: "swing", size: 0.95, height: 48, box: [-27, -51, 68, 54] },
  biped({
    build: { ...BURLY, limb: 3.6 },
    hide: bone,
    coat: slate,
    trousers: slate,
    behind: [piece("tail", -6, -26, solid("#a82848", "M-4-28Q-19-25-23-5l5-3 2 4 4-4 10 2z", -11, -20))],
    dress: { ribs: line(steel, "M-4-20q6 3 13 0M-3-16q5 3 11 0M3-21v7", 1.2), kilt: kilt(slate, 9) },
    weapon: at(sabre(), 0, 0, 1.25),
    shield: kiteShield("#a82848"),
    shoulder: pauldron(slate),
    head: {
      plume: cut(red, "M0-16Q-4-23-11-18Q-15-15-16-9Q-9-15-2-12z"),
      skull: skull(red),
      helmet: at(helmet(slate), 0, -0.6, 0.95),
    },
  }),
);

export const deathPriest = puppet(
  { gait: "float", strike: "cast", size: 0.94, height: 47, box: [-25, -50, 65, 56] },
  [
    ...biped({
      build: ROBED,
      hide: bone,
      coat: purple,
      dress: { tatters: cut(purple, "M-13-4l-3 5 7-2 2 3 4-3 4 3 3-3 6 1 1-4"), hem: hem(venom) },
      weapon: {
        shaft: shaft(27, slate),
        blade: solid(steel, "M-1-28Q11-31 16-18Q9-25-1-23z", 6, -26),
        edge: holes(venom, "M2-26q5-1 9 2", 1.1, 2.5),
      },
      head: {
        hood: solid(purple, "M-10 7Q-14-6-7-13L-11-20Q9-17 11-2L10 8Q0 12-10 7z", 0, -10),
        dark: wash(ink, disc(2, 0, 8)),
        trim: holes(gold, "M-7 5Q-10-10 3-10", 1.2, 2.6),
        skull: at(skull(venom), 2, 0.5, 0.76),
      },
    }).filter(({ joint }) => !joint.endsWith("Leg")),
    piece("orbit", 0, 0, { light: halo(violet, -17, -25, 8, 0.3), soul: at(skull(venom), -17, -25, 0.45) }),
  ],
);
