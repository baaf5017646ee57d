import type { ComponentChildren } from "preact";
import { grave } from "../../../../platform/art/emblems";
import { hill, plum } from "../../../../platform/art/palette";
import { type Drawing, Paper } from "../../../../platform/art/paper";
import type { Role } from "../../../../protocol";
import { IMPACT, KNOCK } from "../timing";
import { Pop } from "./effects";
import { DOOR, DOORSTEP, Home } from "./Home";
import { Gesture, Move } from "./Move";
import { Arriving, Dying, Mark, Standing } from "./Player";
import { cage } from "./scenery";
import { GROUND, type Light, Theatre } from "./Theatre";
import { medallion } from "./tokens";
import { Onlookers, sunburst } from "./trials";

const LEFT = 500;
const RIGHT = 1100;
const CLOSE = 1.15;

interface TokenProps {
  of: Drawing;
  x: number;
  y?: number;
  field?: string;
}

/** A medallion that springs up at the impact. */
export function Token({ of, x, y = 170, field = hill }: TokenProps) {
  return (
    <Pop x={x} y={y}>
      <Gesture does="waver" at={IMPACT}>
        <Paper of={medallion(field)}>
          <Paper of={of} />
        </Paper>
      </Gesture>
    </Pop>
  );
}

/** Somebody comes to a house by night, and does their work from the street. */
export function Errand({ actor, target, token }: { actor: Role; target: Role; token: Drawing }) {
  return (
    <Theatre light="moon">
      <Home>
        <Gesture does="waver" at={IMPACT}>
          <Standing as={target} />
        </Gesture>
      </Home>
      <Mark x={LEFT}>
        <Arriving as={actor} does="offer" at={KNOCK} />
      </Mark>
      <Token of={token} x={LEFT + 110} />
    </Theatre>
  );
}

/** Somebody on the left considers others on the right, under a token. Shadows are only thought of. */
export function Gathering(props: { actor: Role; others: Role[]; token: Drawing; facing?: boolean }) {
  const { actor, others, token, facing } = props;
  const first = others.length > 2 ? 820 : 880;
  return (
    <Theatre light="moon">
      <Mark x={400} size={CLOSE}>
        <Arriving as={actor} does="offer" at={KNOCK} />
      </Mark>
      {others.map((role, index) => (
        <Mark key={index} x={first + index * (others.length > 2 ? 230 : 340)} flip={!facing || index > 0}>
          <Gesture does={facing ? "hop" : "waver"} at={IMPACT + index * 0.15}>
            <Standing as={role} />
          </Gesture>
        </Mark>
      ))}
      <Token of={token} x={1050} y={160} />
    </Theatre>
  );
}

/** Somebody stands at a grave. `children` is what becomes of them. */
export function Graveside(props: { of: Role; token?: Drawing; light?: Light; children: ComponentChildren }) {
  return (
    <Theatre light={props.light ?? "moon"}>
      <Paper of={grave} x={RIGHT + 190} y={GROUND - 136} size={2} />
      <Mark x={RIGHT - 40} flip>
        <Move at={0.2} lasts={1.2} from={{ y: 160, opacity: 0 }} to={{ y: -50, opacity: 0.9 }}>
          <g class="art-spirit">
            <Standing as={props.of} />
          </g>
        </Move>
      </Mark>
      <Mark x={LEFT + 160} size={CLOSE}>
        {props.children}
      </Mark>
      {props.token && <Token of={props.token} x={830} />}
    </Theatre>
  );
}

/** Somebody has the square to themselves. */
export function Spotlight({ actor, token }: { actor: Role; token: Drawing }) {
  return (
    <Theatre light="lamp">
      <Pop x={760} y={380}>
        <Paper of={sunburst} />
      </Pop>
      <Onlookers />
      <Mark x={760} size={1.3}>
        <Gesture does="hop" at={IMPACT}>
          <Arriving as={actor} does="offer" at={KNOCK} />
        </Gesture>
      </Mark>
      <Token of={token} x={1120} y={260} field={plum} />
    </Theatre>
  );
}

/** A cell drops round its prisoner at `at`. */
export function Cell({
  prisoner,
  at,
  children,
}: {
  prisoner: Role;
  at: number;
  children: ComponentChildren;
}) {
  return (
    <Theatre light="moon">
      <Mark x={DOOR} flip>
        <Standing as={prisoner} />
      </Mark>
      <Paper x={DOOR} y={GROUND}>
        <Move at={at - 0.3} lasts={0.3} from={{ y: -700 }} ease="in">
          <Paper of={cage} />
        </Move>
      </Paper>
      <Mark x={DOORSTEP - 80}>{children}</Mark>
    </Theatre>
  );
}

/** An attacker walks on, and is thrown back at the impact. */
export function Repelled({ attacker }: { attacker: Role }) {
  return (
    <Move at={IMPACT} lasts={0.7} to={{ x: -200, turn: -18 }}>
      <Arriving as={attacker} does="knock" at={KNOCK} />
    </Move>
  );
}

/** An attack at a door comes to nothing. `children` shows why. */
export function Foiled(props: { attacker: Role; target: Role; children: ComponentChildren }) {
  return (
    <Theatre light="moon">
      <Home knocked>
        <Standing as={props.target} />
      </Home>
      <Mark x={DOORSTEP}>
        <Repelled attacker={props.attacker} />
      </Mark>
      {props.children}
    </Theatre>
  );
}

/** An attack at a door kills. `children` shows how. */
export function Slain(props: { attacker: Role; target: Role; from?: number; children: ComponentChildren }) {
  const { attacker, target, from } = props;
  return (
    <Theatre light="blood">
      <Home knocked={!from} becomes="out">
        <Dying>
          <Standing as={target} />
        </Dying>
      </Home>
      <Mark x={from ?? DOORSTEP}>
        <Move at={IMPACT - 0.1} lasts={0.2} to={from ? {} : { x: 50, turn: 4 }}>
          <Arriving as={attacker} does={from ? "offer" : "knock"} at={KNOCK} />
        </Move>
      </Mark>
      {props.children}
    </Theatre>
  );
}

/** Flies from `x` to the door, and is gone at the impact. */
export function Missile({ of, x, spins = 0 }: { of: Drawing; x: number; spins?: number }) {
  return (
    <Paper x={x} y={GROUND - 230}>
      <Move at={IMPACT - 0.4} lasts={0.01} from={{ opacity: 0 }}>
        <Move at={IMPACT - 0.4} lasts={0.4} to={{ x: DOOR - x - 60, turn: spins * 360 }} ease="in">
          <Move at={IMPACT + 0.1} lasts={0.2} to={{ opacity: 0 }}>
            <Paper of={of} turn={90} />
          </Move>
        </Move>
      </Move>
    </Paper>
  );
}

/** The puppet is spun on its rod, and comes round as another. */
export function Turning({ from, into }: { from: Role; into: Role }) {
  return (
    <>
      <Move at={IMPACT + 0.4} lasts={0.25} to={{ width: 0, opacity: 0 }} ease="in">
        <Standing as={from} />
      </Move>
      <Move at={IMPACT + 0.65} lasts={0.5} from={{ width: 0, opacity: 0 }} ease="spring">
        <Standing as={into} />
      </Move>
    </>
  );
}
