import { disc, line, wash } from "../../../../platform/art/paper";
import type { Light, Weather } from "../../art/maps";
import type { Point } from "../../art/maps/layout";
import { flame, frost, leaf, venom, white } from "../../art/palette";
import { scatter } from "../random";
import { type Stamp, stampOf } from "../stage/Stamp";
import { DUST, glow, scrap } from "../stamps/shapes";
import { sway, type View } from "./view";

interface Fall {
  stamp: Stamp;
  count: number;
  /** Pixels a second. */
  speed: Point;
  /** How long each is seen, in seconds. */
  life: number;
  wander: number;
  alpha: number;

  spin?: number;
}

const mote = (colour: string, radius: number) =>
  stampOf(radius * 2.5, {
    light: wash(colour, disc(0, 0, radius * 2.4), 0.2),
    core: wash(colour, disc(0, 0, radius)),
  });

const FALLS: Record<Weather, Fall> = {
  fireflies: { stamp: mote(venom, 1.4), count: 14, speed: [3, -4], life: 4, wander: 14, alpha: 0.9 },
  leaves: { stamp: scrap(leaf), count: 10, speed: [22, 20], life: 6, wander: 12, alpha: 0.9, spin: 1.5 },
  mist: { stamp: glow("#cfd8f0")(72), count: 5, speed: [9, 0], life: 11, wander: 5, alpha: 0.16 },
  embers: { stamp: mote(flame, 1.2), count: 18, speed: [6, -24], life: 3, wander: 7, alpha: 0.95 },
  rain: {
    stamp: stampOf(9, { drop: line(frost, "M2-8L-2 8", 0.9) }),
    count: 30,
    speed: [-80, 320],
    life: 0.5,
    wander: 0,
    alpha: 0.55,
  },
  snow: { stamp: mote(white, 1.3), count: 26, speed: [-9, 26], life: 5, wander: 8, alpha: 0.85 },
  dust: { stamp: mote(DUST, 0.9), count: 16, speed: [7, 2], life: 6, wander: 8, alpha: 0.5 },
  drips: {
    stamp: stampOf(4, { drop: line(frost, "M0-3V3", 1.3) }),
    count: 6,
    speed: [0, 130],
    life: 0.7,
    wander: 0,
    alpha: 0.7,
  },
};

/** Each speck's place follows from the clock, so weather keeps no state. */
export function drawWeather({ painter, clock, calm }: View, weather: Weather, [width, height]: Point): void {
  const { stamp, count, speed, life, wander, alpha, spin = 0 } = FALLS[weather];
  for (let index = 0; index < count && !calm; index++) {
    const lives = clock / life + index / count;
    const [seed, share] = [Math.floor(lives) * 3.1 + index * 7.7, lives % 1];
    const age = (share - 0.5) * life;
    const x = scatter(seed) * width + speed[0] * age + Math.sin(age * 1.3 + seed) * wander;
    const y = scatter(seed + 1) * height + speed[1] * age + Math.cos(age + seed) * wander;
    painter.put(stamp, x, y, alpha * Math.sin(share * Math.PI), 1, 1, spin * age);
  }
}

const MOST_LIGHTS = 14;

export function drawLights(view: View, lights: Light[]): void {
  const step = Math.ceil(lights.length / MOST_LIGHTS);
  for (let index = 0; index < lights.length && !view.calm; index += step) {
    const light = lights[index] as Light;
    const flicker = 0.2 + sway(view, 7, index * 5) * 0.05 + sway(view, 12.3, index) * 0.04;
    view.painter.put(glow(light.colour)(Math.min(26, light.radius * 0.6)), light.x, light.y, flicker);
  }
}
