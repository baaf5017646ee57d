import { Paper } from "../../../../platform/art/paper";
import type { ProtectionScene, Role, VisitScene } from "../../../../protocol";
import { IMPACT, KNOCK } from "../timing";
import { Flock, Pop, Slash, Swoop, Ward } from "./effects";
import { DOOR, DOORSTEP, Home } from "./Home";
import { Gesture } from "./Move";
import { Arriving, Dying, Mark, Standing } from "./Player";
import { padlock, teaTable } from "./scenery";
import { GROUND, Theatre } from "./Theatre";

/** An Escort stays for tea, and her host goes nowhere. */
export function Tea({ host, locked }: { host: Role; locked?: boolean }) {
  return (
    <Theatre light="moon">
      <Home knocked>
        <Standing as={host} />
      </Home>
      <Mark x={DOORSTEP}>
        <Arriving as="escort" does="knock" at={KNOCK} />
      </Mark>
      <Pop at={IMPACT + 0.3} x={DOORSTEP + 162} y={GROUND}>
        <Paper of={teaTable} />
      </Pop>
      {locked && (
        <Pop x={DOOR} y={GROUND - 470} size={1.3}>
          <Paper of={padlock} />
        </Pop>
      )}
    </Theatre>
  );
}

export function Visit({ actor, target, outcome }: VisitScene) {
  if (outcome === "blocked" || outcome === "idle") return <Tea host={target.role} />;
  if (outcome === "kept_home") return <Tea host={actor.role} locked />;
  const lair = outcome === "met_vampire";
  const host = <Standing as={target.role} />;
  return (
    <Theatre light={lair ? "blood" : "moon"}>
      <Home knocked light={lair ? "red" : "warm"} becomes={lair ? undefined : "out"}>
        {lair ? (
          <Gesture does="offer" at={IMPACT}>
            {host}
          </Gesture>
        ) : (
          <Dying>{host}</Dying>
        )}
      </Home>
      <Mark x={DOORSTEP}>
        <Dying>
          <Arriving as={actor.role} does="knock" at={KNOCK} />
        </Dying>
      </Mark>
      {lair ? <Flock x={DOOR} /> : <Swoop x={DOOR - 140} y={GROUND - 310} />}
      <Slash x={lair ? DOORSTEP : DOOR - 140} />
    </Theatre>
  );
}

export function Protection({ actor, target, outcome }: ProtectionScene) {
  if (outcome === "blocked") return <Tea host={actor.role} locked />;
  const self = actor.id === target.id;
  return (
    <Theatre light="moon">
      {outcome === "in_vain" ? (
        <Home light="out" />
      ) : (
        <Home>
          <Gesture does={self ? "offer" : "hop"} at={self ? KNOCK : IMPACT + 0.4}>
            <Standing as={target.role} />
          </Gesture>
        </Home>
      )}
      {!self && (
        <Mark x={DOORSTEP - 170}>
          <Arriving as={actor.role} does="offer" at={KNOCK} />
        </Mark>
      )}
      <Ward x={DOOR} />
      {outcome === "saved" && <Swoop x={DOOR - 230} y={GROUND - 400} repelled />}
    </Theatre>
  );
}
