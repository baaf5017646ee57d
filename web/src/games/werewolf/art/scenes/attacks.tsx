import { houseNumbered, paintHouse } from "../../../../platform/art/houses";
import { amber, dusk, ink, night } from "../../../../platform/art/palette";
import { Paper } from "../../../../platform/art/paper";
import { lantern } from "../../../../platform/art/things";
import type { AttackScene, NoAttackScene, Role } from "../../../../protocol";
import { IMPACT, KNOCK } from "../timing";
import { Flock, Slash, Ward } from "./effects";
import { DOOR, DOORSTEP, Home } from "./Home";
import { Gesture, Move } from "./Move";
import { Arriving, Dying, Mark, Standing } from "./Player";
import { bough, sleepingBat } from "./scenery";
import { GROUND, Theatre } from "./Theatre";

const vampire = () => <Arriving as="vampire" does="knock" at={KNOCK} />;

function Killed({ role }: { role: Role }) {
  return (
    <Theatre light="blood">
      <Home knocked becomes="out">
        <Dying>
          <Standing as={role} />
        </Dying>
      </Home>
      <Mark x={DOORSTEP}>
        <Move at={IMPACT - 0.1} lasts={0.2} to={{ x: 50, turn: 4 }}>
          {vampire()}
        </Move>
      </Mark>
      <Slash x={DOOR} />
    </Theatre>
  );
}

function Saved({ role }: { role: Role }) {
  return (
    <Theatre light="moon">
      <Home knocked>
        <Standing as={role} />
      </Home>
      <Mark x={DOORSTEP}>
        <Move at={IMPACT} lasts={0.7} to={{ x: -200, turn: -18 }}>
          {vampire()}
        </Move>
      </Mark>
      <Ward x={DOOR} />
    </Theatre>
  );
}

/** The puppet is spun on its rod, and comes round as another. */
function Turned() {
  return (
    <Theatre light="blood">
      <Home knocked becomes="red">
        <Move at={IMPACT + 0.4} lasts={0.25} to={{ width: 0, opacity: 0 }} ease="in">
          <Standing as="cursed" />
        </Move>
        <Move at={IMPACT + 0.65} lasts={0.5} from={{ width: 0, opacity: 0 }} ease="spring">
          <Standing as="turned_cursed" />
        </Move>
      </Home>
      <Mark x={DOORSTEP}>{vampire()}</Mark>
      <Flock x={DOOR} />
      <Slash x={DOOR} />
    </Theatre>
  );
}

/** He peers into an empty house while she strolls off behind his back. */
function Away({ role }: { role: Role }) {
  return (
    <Theatre light="moon">
      <Home knocked light="out" />
      <Mark x={370} size={0.85} flip>
        <Move at={IMPACT + 0.2} lasts={1.1} from={{ x: -160, opacity: 0 }} ease="even">
          <Gesture does="walk" at={IMPACT + 0.2}>
            <Standing as={role} />
          </Gesture>
        </Move>
      </Mark>
      <Mark x={DOORSTEP}>
        <Move at={IMPACT} lasts={0.8} to={{ x: 90, turn: 13 }} ease="even">
          {vampire()}
        </Move>
      </Mark>
    </Theatre>
  );
}

export function Attack({ target, outcome }: AttackScene) {
  const Outcome = { killed: Killed, saved: Saved, turned: Turned, away: Away }[outcome];
  return <Outcome role={target.role} />;
}

const house = (number: number) =>
  paintHouse(houseNumbered(number), { stone: night, plaster: dusk, roof: ink, timber: ink, windows: amber });

/** Two vampires pull towards two houses, or the bats sleep in. */
export function NoAttack({ tied }: NoAttackScene) {
  return (
    <Theatre light="moon">
      <Paper of={house(0)} x={300} y={GROUND} size={3.2} />
      <Paper of={house(1)} x={1300} y={GROUND} size={3.2} />
      {tied ? (
        [false, true].map((flip) => (
          <Mark key={flip} x={flip ? 670 : 930} flip={flip} size={1.15}>
            <Gesture does="tug" at={flip ? 0.3 : 0.7}>
              <Standing as="vampire" />
            </Gesture>
          </Mark>
        ))
      ) : (
        <Paper of={bough} x={60} y={130} size={1.4}>
          <Paper of={lantern} x={740} y={8} />
          {[410, 520, 630].map((x, index) => (
            <Paper key={x} x={x} y={14} size={index === 1 ? 1.35 : 1}>
              <Gesture does="waver" at={KNOCK - 0.3 + index * 0.15}>
                <Paper of={sleepingBat} />
              </Gesture>
            </Paper>
          ))}
        </Paper>
      )}
    </Theatre>
  );
}
