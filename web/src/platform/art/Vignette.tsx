import "./art.css";
import {
  claw,
  DOORWAY,
  doorFrame,
  doorLeaf,
  grave,
  jesterCap,
  noose,
  scalesBeam,
  scalesPan,
  scalesPost,
  shield,
} from "./emblems";
import { houseNumbered, paintHouse } from "./houses";
import {
  amber,
  crimson,
  dusk,
  earth,
  ember,
  glow,
  haze,
  hill,
  ink,
  mist,
  night,
  parchment,
  plum,
  rose,
  sand,
} from "./palette";
import { box, cut, type Drawing, disc, halo, holes, line, moved, Paper, star, wash } from "./paper";
import { bat, CRESCENT, cloud, cypress, fountain, lantern } from "./things";
import { bundle, crossbow, nazar } from "./tools";

const house = (number: number, x: number, y: number, size: number) =>
  moved(
    paintHouse(houseNumbered(number), { stone: ink, plaster: night, roof: ink, timber: ink, windows: amber }),
    x,
    y,
    size,
  );

const rays = {
  ...line(glow, disc(0, 0, 61), 18),
  pathLength: 96,
  "stroke-dasharray": "0.6 3.4",
  "stroke-linecap": "butt",
};
const stars = wash(glow, star(-58, -44, 6) + star(60, -38, 5) + star(44, -62, 3) + star(-72, -14, 3));
const ground = wash(ink, "M-100 70q100-26 200 0v30h-200z");
const trees = { ...moved(cypress(ink), -68, 66, 0.62), ...moved(cypress(ink), 70, 66, 0.5) };

/** A sky, the colour of the light in it, and what stands in front. */
export type Picture = [sky: string, light: string, front: Drawing];

const MOTIFS = {
  moon: [
    dusk,
    haze,
    {
      stars,
      ...moved({ moon: wash(parchment, CRESCENT) }, 2, -26, 0.76),
      ...trees,
      ...house(0, -26, 70, 0.52),
      ...house(2, 32, 70, 0.5),
      ground,
    },
  ],
  sunrise: [
    plum,
    rose,
    {
      ...moved({ rays }, 0, 14),
      sun: wash(glow, disc(0, 14, 40)),
      hills: wash(hill, "M-100 14q50-6 100 20q50-28 100-14v80h-200z"),
      ...trees,
      ...house(1, -28, 70, 0.48),
      ...house(3, 32, 70, 0.46),
      ground,
    },
  ],
  lantern: [
    plum,
    ember,
    { stars, chain: holes(ember, "M0-96v34", 5, 6), ...trees, ground, ...moved(lantern, 0, -68, 1.7) },
  ],
  square: [
    plum,
    amber,
    {
      ...house(0, -70, 62, 0.8),
      ...house(2, 72, 62, 0.86),
      ground,
      ...moved(fountain(sand, earth, mist), 0, 62, 1.1),
    },
  ],
  scales: [
    plum,
    amber,
    {
      ground,
      ...scalesPost,
      ...moved(scalesPan, -50, -38),
      ...moved(scalesPan, 50, -38),
      ...moved(scalesBeam, 0, -38),
    },
  ],
  rope: [
    plum,
    ember,
    {
      ...trees,
      ground,
      ...moved(noose, 0, 0, 0.84),
      beam: cut(earth, box(-100, -76, 200, 16)),
      lashing: cut(sand, box(-9, -79, 9, 22) + box(0, -79, 9, 22)),
    },
  ],
  road: [
    plum,
    ember,
    {
      stars,
      hills: wash(hill, "M-100 20q60-24 110-6q40-16 90-2v90h-200z"),
      road: wash(sand, "M-56 70C-40 40 40 40 22 26T44 9h6C26 18 62 24 56 42S44 60 50 70z", 0.8),
      ...trees,
      ground,
      ...moved(bundle, 24, 16, 0.7, 14),
    },
  ],
  crossbow: [dusk, haze, { stars, ...trees, ground, ...moved(crossbow, 0, 2, 0.78, 35) }],
  grave: [dusk, haze, { stars, ...trees, ground, ...moved(grave, 0, 0, 0.95) }],
  door: [
    night,
    plum,
    {
      ...trees,
      ground,
      ...doorFrame,
      light: cut(amber, DOORWAY),
      spill: wash(amber, "M0 62h32l30 38H-6z", 0.4),
      ...doorLeaf,
      ajar: cut(earth, "M32 62V-18q0-24-14-32V68z"),
    },
  ],
  shield: [dusk, haze, { ...trees, ground, ...shield }],
  claw: [night, plum, { ...moved({ moon: wash(mist, disc(0, 0, 46)) }, 0, -8), ...trees, ground, ...claw }],
  eye: [dusk, haze, { ...trees, ground, ...moved({ rays }, 0, -8), ...moved(nazar, 0, -8) }],
  bats: [
    night,
    crimson,
    {
      moon: wash(crimson, disc(0, -8, 54)),
      ...moved(cloud(dusk, night), -110, 6, 0.44),
      ...trees,
      ground,
      ...moved(bat, 0, -6, 0.7, -10),
      ...moved(bat, 36, -54, 0.26, 16),
      ...moved(bat, 34, 32, 0.24, 8),
    },
  ],
  cap: [dusk, rose, { ground, ...moved(jesterCap, 0, 4, 1.04) }],
} satisfies Record<string, Picture>;

export type Motif = keyof typeof MOTIFS;

const rim = {
  band: line(ink, disc(0, 0, 96), 10),
  gilt: line(ember, disc(0, 0, 91), 1.5),
  beads: holes(amber, disc(0, 0, 96), 2.6, 8.04),
};

/** A round picture of one moment of the game. It fills the width that it is given. */
export function Vignette({ motif }: { motif: Motif | Picture }) {
  const named = typeof motif === "string";
  const [sky, light, front] = named ? MOTIFS[motif] : motif;
  return (
    <svg
      class="art art-vignette"
      viewBox="-100 -100 200 200"
      aria-hidden="true"
      data-motif={named ? motif : undefined}
    >
      <Paper of={{ sky: wash(sky, disc(0, 0, 98)), ...halo(light, 0, -6, 84, 0.2) }} />
      <Paper of={front} />
      <Paper of={rim} />
    </svg>
  );
}
