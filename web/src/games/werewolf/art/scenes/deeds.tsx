import type { ComponentChildren } from "preact";
import { shield } from "../../../../platform/art/emblems";
import { earth, ink, plum, sage } from "../../../../platform/art/palette";
import { type Drawing, moved, Paper } from "../../../../platform/art/paper";
import { lantern } from "../../../../platform/art/things";
import { bolt, nazar } from "../../../../platform/art/tools";
import { atWork } from "../../../../platform/i18n/wording";
import type { DeedScene, Role } from "../../../../protocol";
import { bulb } from "../puppets/props";
import { teddy } from "../puppets/roles/orphan";
import { IMPACT, KNOCK } from "../timing";
import { Away } from "./attacks";
import { Flock, Pop, Slash, Swoop, Ward } from "./effects";
import { DOOR, DOORSTEP, Home } from "./Home";
import { Arriving, Dying, Mark, Standing } from "./Player";
import { crown } from "./scenery";
import {
  Cell,
  Errand,
  Foiled,
  Gathering,
  Graveside,
  Missile,
  Repelled,
  Slain,
  Spotlight,
  Token,
  Turning,
} from "./stagings";
import { GROUND, Theatre } from "./Theatre";
import {
  brokenHeart,
  brokenRings,
  bullseye,
  daubedFangs,
  equal,
  flask,
  footprints,
  heart,
  rings,
  seal,
  shutEye,
  spiral,
  tear,
  unequal,
} from "./tokens";

/** Where the scene has no actor it is the pack, and where it has no target it is about its actor. */
interface Parts {
  actor: Role;
  target: Role;
  others: Role[];
}

type Staging = (parts: Parts) => ComponentChildren;

const RANGE = 420;
const OVERHEAD = 620;
const MOST_SHOWN = 3;

const errand =
  (token: Drawing): Staging =>
  ({ actor, target }) => <Errand actor={actor} target={target} token={token} />;

const sighting =
  (token: Drawing): Staging =>
  ({ actor, target, others }) => (
    <Gathering actor={actor} others={[target, ...others].slice(0, MOST_SHOWN)} token={token} />
  );

const withstood =
  (token: Drawing): Staging =>
  ({ target }) => (
    <Foiled attacker="vampire" target={target}>
      <Token of={token} x={OVERHEAD} />
    </Foiled>
  );

const mourning = ({ actor, target }: Parts, token: Drawing) => (
  <Graveside of={target} token={token}>
    <Dying>
      <Standing as={actor} />
    </Dying>
  </Graveside>
);

const STAGINGS: Record<DeedScene["deed"], Staging> = {
  jailed: ({ actor, target }) => (
    <Cell prisoner={target} at={IMPACT}>
      <Arriving as={actor} does="offer" at={KNOCK} />
    </Cell>
  ),
  joined: ({ actor, target, others }) => (
    <Gathering actor={actor} others={[target, ...others]} token={atWork() ? rings : heart} facing />
  ),
  adopted: errand(moved(teddy(earth, ink), -4, 62)),
  grudge: errand(bullseye),
  framed: errand(daubedFangs),
  entranced: errand(spiral),

  raged: ({ target }) => (
    <Slain attacker="vampire" target={target}>
      <Flock x={DOOR} />
      <Swoop x={DOOR - 60} y={GROUND - 330} />
      <Slash x={DOOR} />
    </Slain>
  ),
  knifed: ({ actor, target }) => (
    <Slain attacker={actor} target={target}>
      {!atWork() && <Slash x={DOOR} />}
    </Slain>
  ),
  pierced: ({ actor, target }) => (
    <Slain attacker={actor} target={target} from={RANGE}>
      <Missile of={bolt} x={RANGE + 160} />
    </Slain>
  ),
  poisoned: ({ actor, target }) => (
    <Slain attacker={actor} target={target} from={RANGE}>
      <Missile of={flask(plum)} x={RANGE + 160} spins={1} />
      <Token of={flask(plum)} x={OVERHEAD} field={ink} />
    </Slain>
  ),

  barred: ({ actor, target }) => (
    <Cell prisoner={target} at={0}>
      <Repelled attacker={actor} />
    </Cell>
  ),
  missed: ({ actor, target }) => <Away attacker={actor} role={target} />,
  warded: ({ actor, target }) => (
    <Foiled attacker={actor} target={target}>
      <Ward x={DOOR} />
    </Foiled>
  ),
  unharmed: withstood(shield),
  cured: withstood(flask(sage)),
  endured: withstood(heart),
  shielded: ({ actor, target, others: [attacker] }) => (
    <Theatre light="blood">
      <Home>
        <Standing as={target} />
      </Home>
      <Mark x={DOORSTEP - 20} flip>
        <Dying>
          <Standing as={actor} />
        </Dying>
      </Mark>
      <Mark x={RANGE}>
        <Arriving as={attacker ?? "vampire"} does="knock" at={KNOCK + 0.3} />
      </Mark>
      <Slash x={DOORSTEP} />
    </Theatre>
  ),
  caught: ({ actor, target }) => (
    <Theatre light="blood">
      <Home becomes="out">
        <Dying>
          <Standing as={target} />
        </Dying>
      </Home>
      <Mark x={DOORSTEP}>
        <Dying>
          <Standing as={actor} />
        </Dying>
      </Mark>
    </Theatre>
  ),
  sickened: () => (
    <Theatre light="moon">
      <Pop at={KNOCK} x={800} y={400} size={4}>
        <Paper of={bulb} />
      </Pop>
      {[false, true].map((flip) => (
        <Mark key={flip} x={flip ? 1100 : 500} flip={flip} size={1.1}>
          <Repelled attacker="vampire" />
        </Mark>
      ))}
    </Theatre>
  ),

  remorse: (parts) => mourning(parts, tear),
  grief: (parts) => mourning(parts, atWork() ? brokenRings : brokenHeart),
  orphaned: ({ actor, target }) => (
    <Graveside of={target} light="blood">
      <Turning from={actor} into="turned_orphan" />
    </Graveside>
  ),

  watched: sighting(moved(lantern, 0, -62, 1.7)),
  watched_nobody: errand(shutEye),
  tracked: sighting(footprints),
  tracked_nowhere: errand(shutEye),
  same: sighting(equal),
  different: sighting(unequal),
  found_seer: errand(moved(nazar, 0, 0, 1.4)),
  found_no_seer: errand(shutEye),

  declared: ({ actor }) => <Spotlight actor={actor} token={seal} />,
  avenged: ({ actor }) => <Spotlight actor={actor} token={crown} />,
  survived: ({ actor }) => <Spotlight actor={actor} token={footprints} />,
};

export function DeedPlay({ deed, actor, target, others }: DeedScene) {
  const role = actor?.role ?? "vampire";
  return (
    <>
      {STAGINGS[deed]({ actor: role, target: target?.role ?? role, others: others.map((one) => one.role) })}
    </>
  );
}
