import { Street } from "../../../../platform/art/Landscape";
import { earth, glow, mist, sand } from "../../../../platform/art/palette";
import { cut, holes, Paper } from "../../../../platform/art/paper";
import { fountain } from "../../../../platform/art/things";
import { bolt } from "../../../../platform/art/tools";
import type { Role, ShotScene } from "../../../../protocol";
import { IMPACT, KNOCK } from "../timing";
import { Gesture, Move } from "./Move";
import { Dying, Mark, Standing } from "./Player";
import { dove, signpost, sleepingCat } from "./scenery";
import { GROUND, Theatre } from "./Theatre";

/** With no house to fit, the puppets come closer. */
const CLOSE = 1.2;
const HUNTER = 400;
const QUARRY = 1020;
const BOLT_HEIGHT = GROUND - 224;

const flight = { trail: holes(earth, `M40 0H${QUARRY - HUNTER - 240}`, 7, 22) };
const burst = {
  burst: cut(
    glow,
    "M0-90l16 56 54-34-32 52 58 14-58 16 34 52-54-32-16 58-16-58-52 34 32-54-58-16 58-14-34-54 52 34z",
  ),
};

export function Shot({ actor, target }: ShotScene) {
  const hunter = <Standing as={actor.role} />;
  return (
    <Theatre light="lamp">
      <Mark x={target ? HUNTER : 700} size={CLOSE}>
        <Gesture does={target ? "loose" : "aim"} at={0.5}>
          {hunter}
        </Gesture>
      </Mark>
      {target ? (
        <>
          <Mark x={QUARRY} flip size={CLOSE}>
            <Dying>
              <Standing as={target.role} />
            </Dying>
          </Mark>
          <Paper x={HUNTER + 230} y={BOLT_HEIGHT}>
            <Move at={IMPACT - 0.15} lasts={0.15} from={{ width: 0, opacity: 0 }} ease="in">
              <Paper of={flight} />
            </Move>
            <Move at={IMPACT - 0.16} lasts={0.01} from={{ opacity: 0 }}>
              <Move at={IMPACT - 0.15} lasts={0.15} to={{ x: 290 }} ease="in">
                <Move at={IMPACT + 0.2} lasts={0.2} to={{ opacity: 0 }}>
                  <Paper of={bolt} turn={90} />
                </Move>
              </Move>
            </Move>
          </Paper>
          <Paper x={QUARRY - 30} y={BOLT_HEIGHT}>
            <Move at={IMPACT + 0.2} to={{ size: 1.5, opacity: 0 }}>
              <Move at={IMPACT} lasts={0.12} from={{ size: 0, opacity: 0 }}>
                <Paper of={burst} />
              </Move>
            </Move>
          </Paper>
        </>
      ) : (
        <Move at={IMPACT} lasts={1.5} from={{ x: -60, y: 330, opacity: 0 }}>
          <Paper of={dove} x={1080} y={250} size={1.4} turn={-12} />
        </Move>
      )}
    </Theatre>
  );
}

const footsteps = { steps: holes(glow, `M430 ${GROUND - 8}H900`, 9, 44) };

/** Takes the road out of the village. */
export function Removal({ role }: { role: Role }) {
  return (
    <Theatre light="lamp">
      <Paper of={signpost} x={1240} y={GROUND} size={1.3} />
      <Paper of={footsteps} />
      <Mark x={930} size={1.15}>
        <Move at={IMPACT} lasts={1.4} to={{ opacity: 0.8 }}>
          <Move at={0.3} lasts={2.2} from={{ x: -450 }} ease="even">
            <Gesture does="walk" at={0.3}>
              <Gesture does="walk" at={1.4}>
                <Standing as={role} />
              </Gesture>
            </Gesture>
          </Move>
        </Move>
      </Mark>
    </Theatre>
  );
}

/** The square with nobody in it but a cat. */
export function Quiet() {
  return (
    <Theatre light="lamp">
      <Paper x={800} y={GROUND - 412 * 2} size={2}>
        <g stroke="none">
          <Street />
        </g>
      </Paper>
      <Paper of={fountain(sand, earth, mist)} x={808} y={GROUND} size={2} />
      <Paper x={975} y={GROUND} size={1.3}>
        <Move at={KNOCK} lasts={2} from={{ size: 0.92 }} ease="even">
          <Paper of={sleepingCat} />
        </Move>
      </Paper>
      <Move at={0.4} lasts={2.8} from={{ x: -260, y: 90, opacity: 0 }} ease="even">
        <Paper of={dove} x={840} y={220} size={1.2} />
      </Move>
    </Theatre>
  );
}
