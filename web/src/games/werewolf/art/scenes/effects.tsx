import type { ComponentChildren } from "preact";
import { claw, shield } from "../../../../platform/art/emblems";
import { glow, sage } from "../../../../platform/art/palette";
import { holes, line, Paper, type Place, star, wash } from "../../../../platform/art/paper";
import { bat } from "../../../../platform/art/things";
import { IMPACT } from "../timing";
import { Gesture, Move } from "./Move";
import { GROUND } from "./Theatre";

/** Springs into being at its place. */
export function Pop({
  at = IMPACT,
  children,
  ...place
}: Place & { at?: number; children: ComponentChildren }) {
  return (
    <Paper {...place}>
      <Move at={at} lasts={0.45} from={{ size: 0, opacity: 0 }} ease="spring">
        {children}
      </Move>
    </Paper>
  );
}

export function Slash({ x }: { x: number }) {
  return (
    <Paper x={x} y={GROUND - 240}>
      <Move at={IMPACT + 0.35} lasts={0.4} to={{ opacity: 0 }}>
        <Move at={IMPACT} lasts={0.16} from={{ x: 90, y: -130, size: 0.4, opacity: 0 }}>
          <Paper of={claw} size={2.8} />
        </Move>
      </Move>
    </Paper>
  );
}

function Bat({ at, ...place }: Place & { at: number }) {
  return (
    <Paper {...place}>
      <Gesture does="flap" at={at}>
        <Paper of={bat} />
      </Gesture>
    </Paper>
  );
}

/** A great bat dives at its place, reaches it at the impact, and wheels away, or is thrown back. */
export function Swoop({ x, y, repelled }: { x: number; y: number; repelled?: boolean }) {
  const away = repelled
    ? { x: -400, y: -70, turn: -200, size: 0.6 }
    : { x: -380, y: -170, turn: -24, size: 0.8 };
  return (
    <Paper x={x} y={y}>
      <Move at={IMPACT - 0.7} lasts={0.7} from={{ x: -640, y: -300, size: 0.3, opacity: 0 }} ease="in">
        <Move at={IMPACT + 0.05} lasts={1.2} to={away}>
          <Bat at={IMPACT - 0.7} size={1.7} turn={12} />
        </Move>
      </Move>
    </Paper>
  );
}

const FLOCK = [
  [-440, -170, 0.7],
  [-600, -90, 0.5],
  [-560, -260, 0.36],
  [-730, -200, 0.3],
] as const;

/** Bats pour out of a place at the impact. */
export function Flock({ x }: { x: number }) {
  return (
    <Paper x={x} y={GROUND - 300}>
      {FLOCK.map(([dx, dy, size], index) => (
        <Move
          key={dx}
          at={IMPACT + index * 0.1}
          lasts={1.2}
          from={{ size: 0.2, opacity: 0 }}
          to={{ x: dx, y: dy }}
        >
          <Bat at={IMPACT - 0.1 * index} size={size} turn={index % 2 ? 12 : -14} />
        </Move>
      ))}
    </Paper>
  );
}

const dome = (r: number) => `M${-r} 0V-200a${r} ${r * 1.2} 0 0 1 ${2 * r} 0V0`;
const ward = {
  light: wash(sage, dome(190), 0.1),
  edge: line(sage, dome(190), 8),
  beads: holes(glow, dome(208), 8, 22),
  sparks: wash(glow, star(-210, -390, 20) + star(200, -410, 16) + star(-250, -320, 10)),
};

/** The Doctor's protection, over whoever stands at `x`. */
export function Ward({ x }: { x: number }) {
  return (
    <>
      <Pop at={IMPACT - 0.15} x={x} y={GROUND}>
        <Paper of={ward} />
      </Pop>
      <Pop at={IMPACT - 0.05} x={x - 196} y={GROUND - 190} size={1.3}>
        <Paper of={shield} />
      </Pop>
    </>
  );
}
