import { disc, holes, line, wash } from "../../../../platform/art/paper";
import { flame, gold, leaf, moss, venom, violet } from "../../art/palette";
import { SHADE } from "../effects/cues";
import { glyphsOf, write } from "../effects/Numbers";
import { turned } from "../model/orientation";
import { scatter } from "../random";
import { memo, type Stamp, stampOf } from "../stage/Stamp";

import * as shapes from "../stamps/shapes";
import { sway, type View } from "./view";

interface Zone {
  colour: string;
  /** What is strewn over it. */
  growth: Stamp;
  drifts?: boolean;
}

const FUMES: Zone = { colour: venom, growth: shapes.cloud(venom), drifts: true };
const ZONES: Record<string, Zone> = {
  flames: { colour: flame, growth: shapes.tongue, drifts: true },
  brambles: { colour: leaf, growth: shapes.shard(moss) },
  shroud: { colour: violet, growth: shapes.cloud(SHADE), drifts: true },
  singularity: { colour: violet, growth: shapes.spark(violet), drifts: true },
};

const patch = memo((colour: string) =>
  memo((radius: number) =>
    stampOf(radius + 2, {
      ground: wash(colour, disc(0, 0, radius), 0.18),
      edge: { ...line(colour, disc(0, 0, radius), 1.2), opacity: 0.6 },
      lace: holes(colour, disc(0, 0, radius - 4), 2, 8),
    }),
  ),
);

function drawZone(view: View, name: string, x: number, y: number, radius: number, alpha: number): void {
  const { painter, calm } = view;
  const { colour, growth, drifts } = ZONES[name] ?? FUMES;
  const clock = calm ? 0 : view.clock;
  painter.put(patch(colour)(radius), x, y, alpha);
  if (name === "singularity") {
    const size = radius / shapes.ROUND;
    painter.put(shapes.swirl(SHADE), x, y, alpha * 0.8, size, size, -clock * 4);
  }
  const count = Math.ceil(radius / 11);
  for (let index = 0; index < count; index++) {
    const [angle, far] = [index * 2.4 + x, radius * 0.85 * Math.sqrt((index + 0.5) / count)];
    const phase = drifts ? (clock * 0.9 + scatter(index + 1)) % 1 : 0.5;
    const lift = drifts ? phase * 10 : 0;
    painter.put(
      growth,
      x + Math.cos(angle) * far,
      y + Math.sin(angle) * far - lift,
      alpha * Math.sin(phase * Math.PI) * 0.85,
    );
  }
}

/** Zones, traps and the light of chests. */
export function drawGround(view: View): void {
  const { painter, world } = view;

  for (const { name, at, radius, charges, since } of world.ground.values()) {
    const [x, y] = turned(at);
    const come = Math.min(1, (world.time - since) / 0.25);
    if (name === "chest") painter.put(shapes.glow(gold)(38), x, y, 0.6 + sway(view, 4) * 0.2);
    else if (charges === null) drawZone(view, name, x, y, radius, come);
    else {
      painter.put(shapes.thing(name), x, y, come, 1 + (1 - come) * 0.6);
      write(painter, glyphsOf(`${charges}`, shapes.LIGHT), x + 13, y + 13, come, 0.85);
    }
  }
}

/** Over the figures, as a tall tower would hide one. */
export function drawChests(view: View): void {
  const { painter, world } = view;
  for (const { name, at, since } of world.ground.values()) {
    if (name !== "chest") continue;
    const [[x, y], come, bob] = [turned(at), Math.min(1, (world.time - since) / 0.35), sway(view, 4)];
    painter.put(shapes.thing(name), x, y - Math.max(0, bob) * 4 - (1 - come * come) * 40, come);
    painter.put(shapes.chevron(gold), x, y - 28 + bob * 3, come, 1, 1, Math.PI / 2);
  }
}
