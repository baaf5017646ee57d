import type { Point } from "../../art/maps/layout";
import { frost } from "../../art/palette";
import { transposed } from "../model/orientation";
import { newSpot } from "../model/Road";
import { reach, wings } from "../stamps/marks";
import { chevron, DANGER, glow, spark } from "../stamps/shapes";
import type { View } from "./view";

const [LAMP_GAP, SIGNPOST_GAP, DOTS] = [16, 64, 4];
const LAMPLIGHT = "#ffb52e";
const spot = newSpot();

/** The circle, with the road inside it lit. */
export function drawRange({ painter, world }: View, at: Point, radius: number, colour: string): void {
  painter.put(reach(colour)(radius), ...at);
  const lamp = glow(colour === DANGER ? DANGER : LAMPLIGHT)(22);
  // Two roads may share a stretch.
  const lit = new Set<number>();
  for (const road of world.roads)
    for (let left = 0; left < road.length && !road.flying; left += LAMP_GAP) {
      const { x, y } = road.locate(left, spot, transposed.peek());
      const inside = radius - Math.hypot(x - at[0], y - at[1]);
      const key = Math.floor(x / LAMP_GAP) * 1024 + Math.floor(y / LAMP_GAP);
      if (inside < 0 || lit.has(key)) continue;
      lit.add(key);
      painter.put(lamp, x, y, Math.min(0.55, 0.2 + inside / 40));
    }
}

/** The way that the next wave will come. */
export function drawRoutes({ painter, world, clock, calm }: View, flying: boolean): void {
  const drift = calm ? 0 : (clock * 36) % SIGNPOST_GAP;
  for (const road of world.roads) {
    if (road.flying && !flying) continue;
    const every = road.flying ? DOTS : 1;
    for (let index = -every; drift + (index * SIGNPOST_GAP) / every < road.length; index++) {
      const walked = drift + (index * SIGNPOST_GAP) / every;
      const { x, y, dx, dy } = road.locate(road.length - walked, spot, transposed.peek());
      const pulse = calm ? 0.3 : Math.max(0, Math.sin(walked / 130 - clock * 3)) * 0.5;
      const alpha = Math.min(0.45 + pulse, (walked - 24) / 24, (road.length - walked - 24) / 24);
      if (index % every) painter.put(spark(frost), x, y, alpha, 0.5);
      else painter.put(road.flying ? wings : chevron(DANGER), x, y, alpha, 1, 1, Math.atan2(dy, dx));
    }
  }
}
