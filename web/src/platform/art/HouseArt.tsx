import { useMemo } from "preact/hooks";
import "./art.css";
import { houseNumbered, paintHouse } from "./houses";
import { amber, dusk, earth, ember, glow, haze, hill, ink, night, plum } from "./palette";
import { cut, Paper } from "./paper";

const PAINTS = [
  { plaster: haze, stone: hill, roof: ember },
  { plaster: plum, stone: hill, roof: ember },
  { plaster: earth, stone: hill, roof: haze },
] as const;

function hash(seed: string): number {
  return [...seed].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
}

function build(number: number) {
  const house = houseNumbered(number);
  const paint = PAINTS[number % PAINTS.length] ?? PAINTS[0];
  return (
    <>
      <Paper
        of={{ ...paintHouse(house, { ...paint, windows: glow, timber: ink }), door: cut(amber, house.door) }}
      />
      <g class="art-house-dark" stroke={haze} stroke-opacity={0.6}>
        <path fill={night} d={house.stone + house.plaster} />
        <path fill={dusk} d={house.roof} />
        <path fill={ink} d={house.windows + house.door} />
      </g>
    </>
  );
}

/** One seat's house, square. `seed` (the seat's id) picks among a few shapes. */
export function HouseArt({ seed, lit }: { seed: string; lit: boolean }) {
  // Two hundred of these render on every vote.
  const house = useMemo(() => build(hash(seed)), [seed]);
  return (
    <svg class="art art-house" viewBox="-50 -98 100 100" aria-hidden="true" data-lit={lit}>
      {house}
    </svg>
  );
}
