import { houseNumbered, paintHouse } from "../../../../platform/art/houses";
import { amber, dusk, ink, night } from "../../../../platform/art/palette";
import { Paper } from "../../../../platform/art/paper";
import { lantern } from "../../../../platform/art/things";
import type { AttackScene, NoAttackScene, Role } from "../../../../protocol";
import { IMPACT, KNOCK } from "../timing";
import { Flock, Slash, Ward } from "./effects";
import { DOOR, DOORSTEP, Home } from "./Home";
import { Gesture, Move } from "./Move";
import { Arriving, Mark, Standing } from "./Player";
import { bough, sleepingBat } from "./scenery";
import { Foiled, Slain, Turning } from "./stagings";
import { GROUND, Theatre } from "./Theatre";

function Killed({ role }: { role: Role }) {
  return (
    <Slain attacker="vampire" target={role}>
      <Slash x={DOOR} />
    </Slain>
  );
}

function Saved({ role }: { role: Role }) {
  return (
    <Foiled attacker="vampire" target={role}>
      <Ward x={DOOR} />
    </Foiled>
  );
}

function Turned() {
  return (
    <Theatre light="blood">
      <Home knocked becomes="red">
        <Turning from="cursed" into="turned_cursed" />
      </Home>
      <Mark x={DOORSTEP}>
        <Arriving as="vampire" does="knock" at={KNOCK} />
      </Mark>
      <Flock x={DOOR} />
      <Slash x={DOOR} />
    </Theatre>
  );
}

/** He peers into an empty house while she strolls off behind his back. */
export function Away({ role, attacker = "vampire" }: { role: Role; attacker?: Role }) {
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
          <Arriving as={attacker} does="knock" at={KNOCK} />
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
