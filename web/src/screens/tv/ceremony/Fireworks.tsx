import { amber, glow, rose, sage } from "../../../platform/art/palette";
import { type Drawing, disc, holes, line, Paper } from "../../../platform/art/paper";
import "./Fireworks.css";

/** Across and down, in percent: around the podium, clear of the champion's name. */
const BURSTS = [
  [16, 54, amber],
  [72, 64, rose],
  [38, 60, sage],
  [85, 52, glow],
  [28, 66, rose],
  [62, 59, amber],
] as const;

const burst = (colour: string): Drawing => ({
  rays: {
    ...line(colour, disc(0, 0, 27), 24),
    pathLength: 96,
    "stroke-dasharray": "0.8 5.2",
    "stroke-linecap": "butt",
  },
  sparks: { ...holes(colour, disc(0, 0, 46), 3.6, 6), pathLength: 96 },
  heart: { ...holes(glow, disc(0, 0, 9), 2.6, 12), pathLength: 96 },
});

export function Fireworks() {
  return (
    <>
      {BURSTS.map(([across, down, colour], index) => (
        <div
          key={index}
          class="ceremony-burst"
          style={{ left: `${across}%`, top: `${down}%`, "--turn": index }}
        >
          <svg class="art" viewBox="-50 -50 100 100" aria-hidden="true">
            <Paper of={burst(colour)} />
          </svg>
        </div>
      ))}
    </>
  );
}
