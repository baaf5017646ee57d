/** Plays a script with the browser's own animations of transforms and opacity, so no code runs in a frame. */

import { type Drawing, star, wash } from "../../../../platform/art/paper";
import type { Figure } from "../../art/figure";
import type { Point } from "../../art/maps/layout";
import { paint } from "../../art/paint";
import { glow, white } from "../../art/palette";
import { posed } from "../../art/pose";
import { MISSILES } from "../../art/things";
import { BORDER } from "../parts/paintMap";
import { BEAT_MS, type Defender, FALL, MARCH_MS, type Script } from "./script";

const FRAMES = 8;
const FLIGHT = 0.1;
const STRIKE = 0.2;
const SMALL: Figure["box"] = [-16, -16, 32, 32];
const SPARK: Drawing = { light: wash(glow, star(0, 0, 15)), core: wash(white, star(0, 0, 8)) };

const cycle = (figure: Figure, action: "idle" | "walk" | "strike") =>
  Array.from({ length: FRAMES }, (_, index) => posed(figure, action, index / FRAMES));

/** A drawing's feet are a little below the middle of its cell. */
const feet = ([x, y]: Point): Point => [x, y + 10];
const chest = ([x, y]: Point): Point => [x, y - 8];

/** `zoom` is the page's pixels to one of the map's, and `sharpness` the canvas's. */
export function stage(parent: HTMLElement, script: Script, zoom: number, sharpness: number): Animation[] {
  const animations: Animation[] = [];
  const place = ([x, y]: Point, more = "") =>
    `translate(${(x + BORDER) * zoom}px, ${(y + BORDER) * zoom}px) ${more}`;

  function loop(element: HTMLElement, keyframes: Keyframe[], duration: number, begins = 0): void {
    animations.push(
      element.animate(keyframes, { duration, iterations: Infinity, delay: begins - 2 * MARCH_MS }),
    );
  }

  /** A window one frame wide, on a strip of frames. */
  function sprite(frames: Drawing[], [x, y, width, height]: Figure["box"], layer = 0) {
    const [window, strip] = [document.createElement("div"), document.createElement("canvas")];
    const [across, down] = [width, height].map((size) => Math.ceil(size * sharpness)) as Point;
    strip.width = across * frames.length;
    strip.height = down;
    strip.style.width = `${frames.length * 100}%`;
    const context = strip.getContext("2d");
    for (const [index, frame] of frames.entries()) {
      context?.setTransform(sharpness, 0, 0, sharpness, index * across - x * sharpness, -y * sharpness);
      if (context) paint(context, frame);
    }
    Object.assign(window.style, {
      left: `${x * zoom}px`,
      top: `${y * zoom}px`,
      width: `${width * zoom}px`,
      height: `${height * zoom}px`,
      transformOrigin: `${-x * zoom}px ${-y * zoom}px`,
      zIndex: layer,
    });
    window.append(strip);
    parent.append(window);
    return { window, strip };
  }

  /** Shows half of a strip, or all of it, between two shares of a loop. */
  const run = (from: number, to: number, begins: number, ends: number): Keyframe[] => [
    { offset: begins, transform: `translateX(${-from}%)`, easing: `steps(${FRAMES})` },
    { offset: ends, transform: `translateX(${-to}%)` },
  ];

  function march(figure: Figure, index: number): void {
    const { window, strip } = sprite(cycle(figure, "walk"), figure.box, 1);
    let facing = 1;
    let end: Point = [0, 0];
    const path = script.legs.flatMap(({ from, to, begins, ends }) => {
      facing = Math.sign(to[0] - from[0]) || facing;
      end = feet(to);
      const pose = `scaleX(${facing}) rotate(0deg)`;
      return [
        { offset: begins, transform: place(feet(from), pose) },
        { offset: ends, transform: place(end, pose) },
      ];
    });
    const transform = place(end, `scaleX(${facing}) rotate(-85deg)`);
    const fallen = [FALL + 0.008, 1].map((offset) => ({ offset, transform }));
    const seen = { 0: 0, 0.01: 1, [FALL + 0.01]: 1, [FALL + 0.025]: 0, 1: 0 };
    const fades = Object.entries(seen).map(([offset, opacity]) => ({ offset: Number(offset), opacity }));
    const keyframes = [...path, ...fallen, ...fades].sort((a, b) => a.offset - b.offset);
    loop(window, keyframes, MARCH_MS, index * BEAT_MS);
    loop(strip, run(0, 100, 0, 1), 640, index * 170);
  }

  function defend({ figure, at, target, lands, missile }: Defender): void {
    const { window, strip } = sprite([...cycle(figure, "strike"), ...cycle(figure, "idle")], figure.box, 1);
    window.style.transform = place(feet(at), target[0] < at[0] ? "scaleX(-1)" : "");
    const leaves = lands - (missile ? FLIGHT * BEAT_MS : 0);
    const rest = (1 + STRIKE) / 2;
    const frames = [...run(0, 50, 0, STRIKE), ...run(50, 100, STRIKE, rest), ...run(50, 100, rest, 1)];
    loop(strip, frames, BEAT_MS, leaves - (STRIKE * BEAT_MS) / 4);

    const turn = `rotate(${Math.atan2(target[1] - at[1], target[0] - at[0])}rad)`;
    const shot = MISSILES[missile ?? ""];
    if (shot) flash(shot, place(chest(at), turn), place(chest(target), turn), leaves);
    flash(SPARK, place(chest(target), "scale(1.2)"), place(chest(target), "scale(0.1)"), lands);
  }

  function flash(drawing: Drawing, from: string, to: string, begins: number): void {
    const keyframes = [
      { offset: 0, transform: from, opacity: 1 },
      { offset: FLIGHT, transform: to, opacity: 1 },
      { offset: FLIGHT, transform: to, opacity: 0 },
      { offset: 1, transform: to, opacity: 0 },
    ];
    loop(sprite([drawing], SMALL, 2).window, keyframes, BEAT_MS, begins);
  }

  script.enemies.forEach(march);
  [...script.defenders].sort((a, b) => a.at[1] - b.at[1]).forEach(defend);
  return animations;
}
