import { cut, type Drawing, disc, halo, star, wash } from "../../../../platform/art/paper";
import { type Figure, type Part, part } from "../figure";
import { boxOf } from "./bounds";
import * as c from "./colours";
import { cape, cuirass, GARMENTS, leg, pauldron } from "./garb";
import { feather, head } from "./heads";
import type { Look } from "./look";
import { at, type Layer, rod, stack, widened } from "./shapes";

const ORBITS = [
  [-22, -34],
  [-26, -20],
  [11, -56],
  [-6, -58],
  [27, -4],
] as const;
const PROPS = [
  [-15, 1],
  [15, 1],
  [-6, 5],
  [7, 5],
] as const;

const sparks = (colour: string) =>
  stack(
    halo(colour, 2, -14, 10, 0.16),
    wash(colour, star(10, -23, 5.5) + star(10, -8, 4) + star(0, -30, 3.5)),
  );

/** The near hand is a part of its own: a beard covers the sleeve, but never the weapon. */
function arms(look: Look, sleeve: string, hand: string): [far: Part, near: Part, hand: Part] {
  const side = 5.5 * (look.girth ?? 1);
  const arm = (x: number, y: number) => rod(sleeve, `M0 0Q${x / 3} ${y} ${x} ${y}`, 4);
  const palm = cut(hand, disc(0, 0, 2.6));
  const guard = look.shoulders !== undefined && pauldron(look.shoulders);
  const held = stack(look.gleam !== undefined && sparks(look.gleam), look.weapon);
  const tilt = look.strike === "shoot" ? 0 : 12;
  const far = stack(
    arm(-4.5, 6),
    at(palm, -4.5, 6.5),
    at(guard, -1.5, -0.5, 1, -20),
    at(look.offhand, -4.5, 7),
  );
  const near = (...layers: Layer[]) => part("nearArm", side, -19, at(stack(...layers), side, -19));
  return [
    part("farArm", -side, -19, at(far, -side, -19)),
    near(arm(7.5, 4), at(guard, 1, 0, 0.9, 15)),
    near(at(held, 8.5, 4, 1, tilt), at(palm, 8.5, 4)),
  ];
}

function person(look: Look): Part[] {
  const { skin = c.skin, girth = 1, boots = c.bark, wing } = look;
  const [farArm, nearArm, nearHand] = arms(
    look,
    look.garment === "breeches" ? skin : look.coat,
    look.gloves ?? skin,
  );
  const clothes = stack(
    GARMENTS[look.garment](look.coat, look.trim, skin),
    look.armour !== undefined && cuirass(look.armour),
  );
  const face = stack(
    look.plume !== undefined && at(feather(look.plume), -1, -2),
    head(skin, look.eyes),
    look.hair,
    look.face,
    look.hat,
    at(look.brow, 3, -9, 0.72),
  );
  return [
    part("body", 0, 0, at(look.halo, 0, -30, 1.12)),
    part("farWing", 6, -19, at(widened(wing, -0.9), 6, -19, 1.15, 8)),
    part("nearWing", -6, -19, at(wing, -6, -19, 1.15, -8)),
    part("body", 0, 0, stack(look.banner)),
    part("tail", 0, -22, widened(look.cloak !== undefined && cape(look.cloak), girth)),
    part("body", 0, 0, stack(look.pack)),
    part("farLeg", 3.5, -8, at(leg(boots), 3.5 * girth, 0)),
    part("nearLeg", -4, -8, at(leg(boots), -4 * girth, 0)),
    part("body", 0, 0, stack(widened(stack(clothes, look.neck), girth), at(look.badge, 1.5, -12.5, 0.72))),
    farArm,
    nearArm,
    part("head", 0, -22, at(face, 0.5, -30)),
    part("body", 0, 0, at(look.instrument, 14.5, -13)),
    nearHand,
  ];
}

const placed = (things: Drawing[] = [], places: readonly (readonly [number, number])[], size: number) =>
  stack(...places.map(([x, y], index) => at(things[index], x, y, size)));

/** Joints a look together, `size` times as large as it is drawn, over what it stands on. */
export function puppet(look: Look, size: number, ground: Drawing = {}): Figure {
  const moving = [
    ...(look.beast?.parts ?? person(look)),
    part("orbit", 0, 0, placed(look.orbit, ORBITS, 0.9)),
  ];
  const parts = [
    part("still", 0, 0, ground),
    ...moving.map(({ joint, pivot: [x, y], drawing }) =>
      part(joint, x * size, y * size, at(drawing, 0, 0, size)),
    ),
    part("still", 0, 0, placed(look.props, PROPS, 1)),
  ].filter(({ drawing }) => Object.keys(drawing).length > 0);
  const height = Math.round((look.beast?.height ?? 48) * size);
  let box: Figure["box"] | undefined;
  return {
    parts,
    gait: "walk",
    strike: look.strike,
    height,
    get box() {
      box ??= boxOf(this);
      return box;
    },
  };
}
