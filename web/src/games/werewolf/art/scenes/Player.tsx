import type { ComponentChildren } from "preact";
import { Paper } from "../../../../platform/art/paper";
import { ghost } from "../../../../platform/art/tools";
import type { Role } from "../../../../protocol";
import { Puppet, SOLES } from "../puppets/Puppet";
import { IMPACT } from "../timing";
import { Gesture, type GestureName, Move } from "./Move";
import { GROUND } from "./Theatre";

const SIZE = 0.8;
const FALL = IMPACT + 0.35;

/** A puppet with its soles on the origin. */
export function Standing({ as }: { as: Role }) {
  return (
    <Paper y={-SOLES * SIZE} size={SIZE}>
      <Puppet role={as} />
    </Paper>
  );
}

/** A spot on the ground. Whoever is on it faces right, or left if `flip`, and moves forward along x. */
export function Mark(props: { x: number; flip?: boolean; size?: number; children: ComponentChildren }) {
  return <Paper y={GROUND} {...props} />;
}

function Entering({ children }: { children: ComponentChildren }) {
  return (
    <Move at={0} lasts={1.1} from={{ x: -520 }} ease="even">
      <Move at={0} from={{ opacity: 0 }}>
        <Gesture does="walk" at={0}>
          {children}
        </Gesture>
      </Move>
    </Move>
  );
}

/** Walks on and makes a gesture. */
export function Arriving({ as, does, at }: { as: Role; does: GestureName; at: number }) {
  return (
    <Entering>
      <Gesture does={does} at={at}>
        <Standing as={as} />
      </Gesture>
    </Entering>
  );
}

/** Topples backwards after the impact, and gives up the ghost. */
export function Dying({ children }: { children: ComponentChildren }) {
  return (
    <>
      <Move at={FALL} lasts={0.4} to={{ turn: -86, y: -52 }} ease="in">
        <g class="art-dying">{children}</g>
      </Move>
      <Paper x={-200} y={-290}>
        <Move at={FALL + 0.4} lasts={0.9} from={{ y: 170, size: 0.3, opacity: 0 }}>
          <Paper of={ghost} size={1.2} />
        </Move>
      </Paper>
    </>
  );
}

/** Anybody: a puppet that the lamp does not shine through. */
export function Shadow({ children }: { children: ComponentChildren }) {
  return <g class="art-shadow">{children}</g>;
}
