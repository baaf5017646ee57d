import { grave, tulip } from "../../../../platform/art/emblems";
import { amber, crimson, glow, hill, mist, sage } from "../../../../platform/art/palette";
import { halo, holes, line, moved, Paper, wash } from "../../../../platform/art/paper";
import { bat } from "../../../../platform/art/things";
import type { QueryScene } from "../../../../protocol";
import { IMPACT, KNOCK } from "../timing";
import { Tea } from "./calls";
import { Pop, Slash, Swoop } from "./effects";
import { Home } from "./Home";
import { Gesture, Move } from "./Move";
import { Arriving, Dying, Mark, Standing } from "./Player";
import { GROUND, Theatre } from "./Theatre";
import { medallion } from "./tokens";

const SEER = 510;

const gaze = {
  wide: wash(glow, "M0 0L330-130V130z", 0.25),
  narrow: wash(glow, "M0 0L330-60V60z", 0.3),
  edges: holes(glow, "M30-12L330-130M30 12L330 130", 6, 18),
};

const FOOLS_GAZE =
  "M0 0c60 0 110-20 100-60s-70-20-50 30s110 110 140 50s-50-70-50-10s110 60 130 0s-40-70-40-30s50 50 90 20";
const muddle = { trail: line(glow, FOOLS_GAZE, 3), beads: holes(glow, FOOLS_GAZE, 11, 26) };

const GUILTY = { ...medallion(crimson), ...moved(bat, 0, 2, 0.72) };
const CLEAR = { ...medallion(hill), ...moved(tulip(glow, sage), 0, 0, 1.2) };

const smoke = {
  wisp: holes(hill, "M40-90C70-190 150-170 180-100S250-30 280-70", 9, 22),
  ...halo(amber, 0, 0, 70),
};

function DeadPanel({ target, outcome }: QueryScene) {
  return (
    <>
      <Paper of={grave} x={1230} y={GROUND - 150} size={2.2} />
      <Paper of={grave} x={1380} y={GROUND - 84} size={1.3} turn={7} />
      {outcome === "answered" && (
        <Mark x={1010} flip size={1.1}>
          <Move at={IMPACT} lasts={1.3} from={{ y: 260, opacity: 0 }} to={{ y: -70, opacity: 0.95 }}>
            <Paper of={halo(mist, 0, -220, 250, 0.25)} />
            <g class="art-spirit">
              <Standing as={target.role} />
            </g>
          </Move>
        </Mark>
      )}
    </>
  );
}

export function Query(scene: QueryScene) {
  const { actor, target, outcome, finding } = scene;
  if (outcome === "blocked") return <Tea host={actor.role} locked />;
  const answered = outcome === "answered";
  const medium = actor.role === "medium";
  const asker = <Arriving as={actor.role} does="offer" at={KNOCK - 0.1} />;
  return (
    <Theatre light={answered ? "moon" : "blood"}>
      {medium ? (
        <DeadPanel {...scene} />
      ) : (
        <Home>
          <Standing as={target.role} />
        </Home>
      )}
      <Paper x={SEER + 130} y={GROUND - 214}>
        <Move at={IMPACT} lasts={0.2} to={{ opacity: answered ? 1 : 0 }}>
          <Move at={KNOCK + 0.1} lasts={0.5} from={{ size: 0, opacity: 0 }}>
            <Paper of={medium ? smoke : actor.role === "fool" ? muddle : gaze} />
          </Move>
        </Move>
      </Paper>
      <Mark x={SEER}>{answered ? asker : <Dying>{asker}</Dying>}</Mark>
      {answered && !medium && (
        <Pop x={SEER + 40} y={160}>
          <Gesture does="waver" at={IMPACT}>
            <Paper of={finding === "vampire" ? GUILTY : CLEAR} />
          </Gesture>
        </Pop>
      )}
      {!answered && (
        <>
          <Swoop x={SEER + 60} y={GROUND - 300} />
          <Slash x={SEER} />
        </>
      )}
    </Theatre>
  );
}
