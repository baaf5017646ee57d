import { HouseArt } from "../../../platform/art/HouseArt";
import { amber, crimson, dusk, ember, glow, haze, hill, ink, sage } from "../../../platform/art/palette";
import { cut, disc, holes, Paper, type Piece, wash } from "../../../platform/art/paper";
import { lantern } from "../../../platform/art/things";
import { at } from "./timing";

const crown = {
  points: cut(amber, "M-34 0l-10-44q16 8 24 22q6-22 20-36q14 14 20 36q8-14 24-22L34 0z"),
  shine: wash(glow, "M0-52q-11 13-15 36l-6 12h14q0-28 7-48z"),
  pearls: cut(glow, disc(-44, -47, 5) + disc(0, -61, 5) + disc(44, -47, 5)),
  band: cut(ember, "M-37-9q37-8 74 0l-2 13q-35-7-70 0z"),
  studs: holes(glow, "M-29-4q29-6 59 0", 3.5, 8),
  ruby: cut(crimson, "M0-36l7 10-7 10-7-10z"),
  stones: cut(sage, disc(-25, -19, 3.5) + disc(25, -19, 3.5)),
};

const dimmed = (piece: Piece | undefined, fill: string): Piece => ({ d: piece?.d ?? "", fill, stroke: haze });

const unlit = {
  ring: dimmed(lantern.ring, "none"),
  glass: dimmed(lantern.glass, dusk),
  bars: dimmed(lantern.bars, "none"),
  brass: dimmed(lantern.brass, hill),
};

export function Crown() {
  return (
    <svg class="art recap-crown" viewBox="-52 -70 104 78" stroke={ink} stroke-width={2} aria-hidden="true">
      <Paper of={crown} />
    </svg>
  );
}

/** A lantern that is dark until `lit`, or for good. */
export function Lantern({ lit }: { lit?: number }) {
  return (
    <svg class="art recap-lantern" viewBox="-30 0 60 76" overflow="visible" aria-hidden="true">
      <Paper of={unlit} />
      {lit !== undefined && (
        <g class="recap-lantern-light" style={at(lit)} stroke={ink}>
          <Paper of={lantern} />
        </g>
      )}
    </svg>
  );
}

/** A seat's house, whose windows light up at `lit`. */
export function Home({ seat, lit }: { seat: string; lit: number }) {
  return (
    <div class="recap-home" style={at(lit)}>
      <HouseArt seed={seat} lit={false} />
      <HouseArt seed={seat} lit />
    </div>
  );
}
