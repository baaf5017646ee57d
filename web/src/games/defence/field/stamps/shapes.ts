/** The small pictures that effects are made of. Most take a colour, as tinting is slow on a plain canvas. */

import { box, cut, disc, holes, line, moved, star, wash } from "../../../../platform/art/paper";
import { fire } from "../../art/kit/charms";
import { oval } from "../../art/kit/shapes";
import { paint } from "../../art/paint";
import { ink, white } from "../../art/palette";
import { GROUND_THINGS, MISSILES } from "../../art/things";
import { around, memo, Stamp, stampOf } from "../stage/Stamp";

/** The radius of each round picture that is drawn at many sizes. */
export const ROUND = 48;
/** The length of a `ray`. */
export const RAY = 32;

export const DANGER = "#ff5a5a";
export const DUST = "#e6d6b8";
export const LIGHT = "#fff4cf";

/** A star with straight points. */
export const burst = (points: number, inner: number, outer: number): string =>
  `M${Array.from({ length: 2 * points }, (_, index) => {
    const [far, angle] = [index % 2 ? inner : outer, (index * Math.PI) / points];
    return `${(Math.sin(angle) * far).toFixed(1)} ${(-Math.cos(angle) * far).toFixed(1)}`;
  }).join("L")}z`;

export const glow = memo((colour: string) =>
  memo(
    (radius: number) =>
      new Stamp(around(radius), (pen) => {
        const fade = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
        fade.addColorStop(0, colour);
        fade.addColorStop(0.4, `${colour}88`);
        fade.addColorStop(1, `${colour}00`);
        pen.fillStyle = fade;
        pen.fillRect(...around(radius));
      }),
  ),
);

export const ring = memo((colour: string) =>
  stampOf(ROUND + 3, {
    wake: { ...line(colour, disc(0, 0, ROUND - 5), 9), opacity: 0.25 },
    edge: line(colour, disc(0, 0, ROUND), 2.6),
    lace: holes(LIGHT, disc(0, 0, ROUND - 5), 1.8, 7.5),
  }),
);

export const blaze = memo((colour: string) =>
  stampOf(ROUND, {
    outer: wash(colour, burst(11, 30, ROUND)),
    inner: wash(LIGHT, burst(9, 17, 31), 0.9),
    core: wash(white, disc(0, 0, 12)),
  }),
);

export const swirl = memo((colour: string) =>
  stampOf(
    ROUND,
    Object.fromEntries(
      [0, 120, 240].map((turn) => [
        turn,
        {
          ...wash(colour, "M-33-33A47 47 0 0 1 46 6Q30-44-33-33zM-8-24A25 25 0 0 1 25 3Q18-21-8-24z"),
          transform: `rotate(${turn})`,
        },
      ]),
    ),
  ),
);

export const dial = memo((colour: string) =>
  stampOf(ROUND + 2, {
    face: line(colour, disc(0, 0, ROUND), 2),
    hours: { ...holes(colour, disc(0, 0, 41), 4.5), "stroke-dasharray": `0 ${(41 * Math.PI) / 6}` },
    hands: line(LIGHT, "M0-34V0L19 11", 2.6),
  }),
);

export const ray = memo(
  (colour: string) =>
    new Stamp([0, -5, RAY, 10], (pen) =>
      paint(pen, {
        haze: wash(colour, box(-1, -4.5, RAY + 2, 9), 0.3),
        body: wash(colour, box(-1, -2.4, RAY + 2, 4.8)),
        core: wash(white, box(-1, -0.9, RAY + 2, 1.8)),
      }),
    ),
);

export const lightning = memo((colour: string) => {
  const zigzag = "M0 0L11-6L17 5L29-7L35 4L46-4L53 6L64 0";
  return new Stamp([-3, -11, 70, 22], (pen) =>
    paint(pen, {
      haze: { ...line(colour, zigzag, 6), opacity: 0.35 },
      body: line(colour, zigzag, 3),
      core: line(white, zigzag, 1.3),
    }),
  );
});

export const slash = memo((colour: string) =>
  stampOf(20, {
    edge: wash(colour, "M-8-18Q30 0-8 18Q13 0-8-18z"),
    core: wash(white, "M-4-15Q26 0-4 15Q18 0-4-15z"),
  }),
);

export const claws = memo((colour: string) =>
  stampOf(15, {
    marks: wash(colour, "M-11-9Q-1-2-5 12Q-5 0-11-9zM-5-13Q7-3 2 14Q2-1-5-13zM3-12Q13-3 9 10Q8-2 3-12z"),
  }),
);

export const impact = memo((colour: string) =>
  stampOf(24, { points: wash(colour, burst(6, 9, 24)), core: wash(white, burst(6, 5, 14)) }),
);

export const spark = memo((colour: string) =>
  stampOf(6, { points: wash(colour, star(0, 0, 6)), core: wash(white, star(0, 0, 3)) }),
);

export const scrap = memo((colour: string) =>
  stampOf(5, { paper: { ...cut(colour, "M-3.5-2L3-3L3.5 2L-2 3z"), "stroke-width": 0.6 } }),
);

export const cloud = memo((colour: string) =>
  stampOf(13, {
    puffs: wash(
      colour,
      disc(-8, 2, 4.8) + disc(-3, -3, 6) + disc(4, -2, 5.5) + disc(8.5, 3, 4.2) + oval(0, 3, 8, 5),
    ),
    curl: { ...line(white, "M-6-2a3.5 3.5 0 1 1 3.5 3M3 4q4 1 5-2", 1), opacity: 0.45 },
  }),
);

export const bubble = memo((colour: string) =>
  stampOf(5, {
    skin: { ...cut(colour, disc(0, 0, 3.6)), "stroke-width": 0.7 },
    shine: wash(white, disc(-1, -1, 1)),
  }),
);

export const cross = memo((colour: string) =>
  stampOf(7, { arms: { ...cut(colour, "M-2-6h4v4h4v4H2v4h-4V2h-4v-4h4z"), "stroke-width": 0.8 } }),
);

export const chevron = memo((colour: string) =>
  stampOf(9, { point: { ...cut(colour, "M-6-7H0L7 0L0 7H-6L0 0z"), "stroke-width": 1 } }),
);

export const shard = memo((colour: string) =>
  stampOf(14, {
    spike: cut(colour, "M-5 6L-1-13L2-4L5-8L6 6z"),
    facet: wash(white, "M-1-10L-3.6 5H-1z", 0.5),
  }),
);

export const moon = stampOf(8, { crescent: cut(LIGHT, "M2-6A6.3 6.3 0 1 0 6 3A5.5 5.5 0 0 1 2-6z") });

export const tongue = stampOf(26, moved(fire(), 0, 4, 1.6));

export const shield = memo((colour: string) =>
  stampOf(13, { plate: cut(colour, "M0-11L9-8Q10 6 0 11Q-10 6-9-8z"), boss: wash(white, star(0, -1, 6)) }),
);

export const sight = memo((colour: string) => {
  const d = `${disc(0, 0, 12)}M0-17v9M0 17v-9M-17 0h9M17 0h-9`;
  return stampOf(20, { edge: line(ink, d, 4), hairs: line(colour, d, 2) });
});

export const scorch = stampOf(ROUND, {
  soot: wash(ink, burst(13, 30, 46), 0.45),
  heart: wash(ink, burst(8, 17, 27), 0.5),
});

export const cracks = stampOf(ROUND, {
  lines: line(
    ink,
    "M0 0l14-7 8 5 20-12M0 0l-10-13 3-11-9-16M0 0l-17 4-9-5-18 9M0 0l4 16-7 9 6 19M0 0l15 12 12-1 9 16",
    2,
  ),
});

export const shadow = stampOf(14, { pool: wash(ink, oval(0, 0, 13, 4.6), 0.3) });

const LARGE = ["meteor", "doom_bomb", "great_arrow"];
export const missile = memo((look: string) =>
  stampOf(LARGE.includes(look) ? 42 : 16, MISSILES[look] ?? MISSILES.missile ?? {}),
);

export const thing = memo((name: string) =>
  stampOf(name === "coin" || name === "heart" ? 8 : 23, GROUND_THINGS[name] ?? GROUND_THINGS.net ?? {}),
);
