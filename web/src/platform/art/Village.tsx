import { useMemo, useState } from "preact/hooks";
import "./art.css";
import "./skies.css";
import "./Village.css";
import { Hills, Street } from "./Landscape";
import { mist } from "./palette";
import { type Drawing, disc, halo, Paper, star, wash } from "./paper";
import type { Sky } from "./sky";
import { bat, CRESCENT, cloud } from "./things";

export type { Sky };

const ORB = "var(--art-orb)";
const CLOUD = cloud("var(--art-cloud)", "var(--art-curl)");

const sun = (y: number, r: number): Drawing => ({
  ...halo(ORB, 30, y, r * 2.3, 0.09),
  disc: wash(ORB, disc(30, y, r)),
});

/** The sun and the moon keep low, since text is set over the upper two thirds of the sky. */
const ORBS: Record<Sky, Drawing> = {
  dusk: sun(246, 52),
  night: {
    ...halo(ORB, 30, 160, 116, 0.04),
    moon: { ...wash(ORB, CRESCENT), transform: "translate(30 160)" },
  },
  dawn: sun(232, 60),
  day: sun(186, 40),
  blood: sun(186, 84),
};

const stars = {
  field: wash(
    mist,
    Array.from({ length: 90 }, (_, n) => {
      const [x, y] = [(n * n * 37 + n * 611) % 1600, (n * n * 53 + n * 229) % 700];
      return n % 7 ? disc(x, y, 0.8 + (n % 3) * 0.4) : star(x, y, 6);
    }).join(""),
  ),
};

function View({ sky, onShown }: { sky: Sky; onShown: (sky: Sky) => void }) {
  return (
    <div
      class="art-view"
      data-sky={sky}
      onAnimationEnd={({ target, currentTarget }) => target === currentTarget && onShown(sky)}
    >
      <svg class="art-stars" viewBox="0 0 1600 700" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <Paper of={stars} />
      </svg>
      {["high", "low", "far"].map((lane) => (
        <div key={lane} class={`art-cloud art-cloud-${lane}`}>
          <svg class="art" viewBox="0 0 320 80" aria-hidden="true">
            <Paper of={CLOUD} />
          </svg>
        </div>
      ))}
      <svg
        class="art-land"
        viewBox="-1600 0 3200 440"
        preserveAspectRatio="xMidYMax slice"
        aria-hidden="true"
      >
        <Paper of={ORBS[sky]} />
        {sky === "blood" && (
          <>
            <Paper of={bat} x={20} y={160} size={0.5} turn={-12} />
            <Paper of={bat} x={130} y={110} size={0.28} turn={14} />
            <Paper of={bat} x={-90} y={120} size={0.2} turn={-20} />
          </>
        )}
        <Hills />
        <Street />
      </svg>
    </div>
  );
}

/** The village under a sky. It fills its positioned parent, at any shape, and moves from sky to sky. */
export function Village({ sky }: { sky: Sky }) {
  // A new sky fades in over the last one, which is dropped once it is covered.
  const [shown, setShown] = useState(sky);
  // Screens render on every vote, and the village has hundreds of pieces.
  const views = useMemo(
    () => [...new Set([shown, sky])].map((each) => <View key={each} sky={each} onShown={setShown} />),
    [shown, sky],
  );
  return (
    <div class="art-village" aria-hidden="true">
      {views}
    </div>
  );
}
