import { noose, scalesBeam, scalesPan, scalesPost } from "../../../../platform/art/emblems";
import { amber, crimson, glow, mist, parchment, plum, rose, sage } from "../../../../platform/art/palette";
import { cut, disc, halo, line, Paper, star } from "../../../../platform/art/paper";
import { atWork } from "../../../../platform/i18n/wording";
import type { Role, Tally, TrialScene } from "../../../../protocol";
import { IMPACT } from "../timing";
import { Pop } from "./effects";
import { AtTheGate, freed, Gate } from "./Gate";
import { Gesture, Move } from "./Move";
import { Mark, Shadow, Standing } from "./Player";
import { crown, dove, gallows, platform } from "./scenery";
import { GROUND, Theatre } from "./Theatre";

const DOCK = 720;
const DECK = -70;

const ONLOOKERS: [role: Role, x: number, size: number][] = [
  ["medium", 170, 0.6],
  ["villager", 280, 0.7],
  ["escort", 400, 0.58],
  ["villager", 1450, 0.64],
];

export function Onlookers() {
  return (
    <Shadow>
      {ONLOOKERS.map(([role, x, size], index) => (
        <Mark key={x} x={x} size={size} flip={x > DOCK}>
          <Gesture does="hop" at={0.4 + index * 0.17}>
            <Standing as={role} />
          </Gesture>
        </Mark>
      ))}
    </Shadow>
  );
}

const HEAP = [
  [0, 45],
  [-11, 45],
  [11, 45],
  [-5.5, 36],
  [5.5, 36],
  [0, 27],
] as const;

/** The votes fall into the pans as pebbles, in proportion, and the heavier side sinks. */
function Scales({ hang, spare }: Tally) {
  const lean = Math.sign(spare - hang);
  const pebbles = (votes: number) => Math.ceil(votes * Math.min(1, HEAP.length / Math.max(hang, spare, 1)));
  const pan = (side: number, votes: number, fill: string) => (
    <Paper x={side * 50}>
      <Move at={IMPACT} to={{ y: side * lean * 12 }} ease="spring">
        {HEAP.slice(0, pebbles(votes)).map(([x, y], index) => (
          <Move key={`${x} ${y}`} at={0.4 + index * 0.19} lasts={0.2} from={{ y: -60, opacity: 0 }} ease="in">
            <Paper of={{ pebble: cut(fill, disc(x, y, 5.5)) }} />
          </Move>
        ))}
        <Paper of={scalesPan} />
      </Move>
    </Paper>
  );
  return (
    <Paper of={scalesPost} x={1150} y={GROUND - 170} size={2.75}>
      <Paper y={-38}>
        {pan(-1, hang, crimson)}
        {pan(1, spare, sage)}
        <Move at={IMPACT} to={{ turn: lean * 14 }} ease="spring">
          <Paper of={scalesBeam} />
        </Move>
      </Paper>
    </Paper>
  );
}

/** Nobody is ever shown on the rope: the puppet drops through the trap, and its ghost comes up. */
function AtTheGallows({ target, ruling }: TrialScene) {
  const accused = <Standing as={target.role} />;
  return (
    <>
      <Paper of={gallows} x={DOCK} y={GROUND} />
      <Paper x={DOCK - 70} y={GROUND - 560}>
        <Move at={IMPACT} lasts={0.6} to={freed(ruling) ? { y: 620, turn: 30 } : {}} ease="in">
          <Gesture does="waver" at={IMPACT}>
            <Paper of={noose} y={88} size={0.8} />
          </Gesture>
        </Move>
      </Paper>
      <Mark x={DOCK + 50}>
        <Paper y={DECK}>
          {ruling === "hanged" ? (
            <>
              <Move at={IMPACT} lasts={0.45} to={{ y: 480 }} ease="in">
                {accused}
              </Move>
              <Move at={IMPACT + 0.7} lasts={1} from={{ y: 90, opacity: 0 }} to={{ y: -40, opacity: 0.9 }}>
                <Paper of={halo(mist, 0, -210, 210, 0.2)} />
                <g class="art-spirit">{accused}</g>
              </Move>
            </>
          ) : (
            <Gesture does={freed(ruling) ? "hop" : "waver"} at={IMPACT + 0.1}>
              {accused}
            </Gesture>
          )}
        </Paper>
      </Mark>
      <Paper of={platform} x={DOCK} y={GROUND} />
    </>
  );
}

export function Trial(scene: TrialScene) {
  return (
    <Theatre light="lamp">
      <Onlookers />
      <Scales {...scene.tally} />
      {atWork() ? <AtTheGate x={DOCK} {...scene} /> : <AtTheGallows {...scene} />}
      {scene.ruling === "pardoned" && (
        <Pop x={DOCK + 290} y={190} size={1.3} turn={10}>
          <Paper of={crown} />
        </Pop>
      )}
      {scene.ruling === "spared" &&
        [0, 1, 2].map((n) => (
          <Move key={n} at={IMPACT + n * 0.15} lasts={1.3} from={{ x: -200 - n * 130, y: 200, opacity: 0 }}>
            <Paper of={dove} x={950 + n * 135} y={n === 1 ? 130 : 200} size={1.1 - n * 0.2} turn={-12} />
          </Move>
        ))}
    </Theatre>
  );
}

export const sunburst = {
  rays: {
    ...line(glow, disc(0, 0, 400), 600),
    pathLength: 32,
    "stroke-dasharray": 1,
    "stroke-linecap": "butt",
    opacity: 0.4,
  },
};
const CONFETTI = [crimson, parchment, plum, sage, rose, amber];

export function JesterWon() {
  const banished = atWork();
  const footing = banished ? 0 : DECK;
  return (
    <Theatre light="lamp">
      <Pop x={DOCK + 80} y={330}>
        <Paper of={sunburst} />
      </Pop>
      <Onlookers />
      {banished ? <Gate x={DOCK + 80} opens={0} /> : <Paper of={gallows} x={DOCK} y={GROUND} />}
      <Mark x={DOCK + 60}>
        <Paper y={footing}>
          <Move at={0.4} lasts={1} from={{ y: 480 }} ease="spring">
            <Gesture does="hop" at={IMPACT}>
              <Standing as="jester" />
            </Gesture>
          </Move>
        </Paper>
      </Mark>
      {!banished && <Paper of={platform} x={DOCK} y={GROUND} />}
      <Pop x={DOCK + 100} y={260 + footing} size={1.2} turn={10}>
        <Paper of={crown} />
      </Pop>
      <Paper x={DOCK + 80} y={330}>
        {Array.from({ length: 30 }, (_, n) => {
          const reach = 330 + ((n * 97) % 280);
          const to = { x: Math.cos(n * 2.4) * reach, y: Math.sin(n * 2.4) * reach * 0.46, turn: n * 47 };
          return (
            <Move key={reach} at={IMPACT} lasts={1.5} from={{ size: 0, opacity: 0 }} to={to}>
              <Paper of={{ spangle: cut(CONFETTI[n % 6] ?? amber, star(0, 0, 16 + (n % 4) * 5)) }} />
            </Move>
          );
        })}
      </Paper>
    </Theatre>
  );
}
