import { wash } from "../../../../platform/art/paper";
import type { Action, Figure } from "../../art/figure";
import { oval } from "../../art/kit/shapes";
import { paint } from "../../art/paint";
import { frost, gold, ink } from "../../art/palette";
import { posed } from "../../art/pose";
import { type Box, memo, Stamp } from "../stage/Stamp";

const EFFORT = 6;
const STRIKE_PHASES = [0, 0.25, 0.6, 0.85];

/** Every picture of one figure. */
export interface Sheet extends Record<Action, Stamp[]> {
  /** With no shadow. */
  bare: Stamp;
  flash: Stamp;
  statue: Stamp;
  frozen: Stamp;
  /** The last that was drawn, for while the next is not yet baked. */
  shown: Stamp;
}

/** A figure on the ground has its shadow in the same picture, which halves what a crowd costs. */
function sheetOf(figure: Figure, shadowed: boolean, size: number): Sheet {
  const [x, y, width, height] = figure.box;
  const wide = Math.min(-x, x + width, 5 + figure.height * 0.28);
  const box: Box = [x, y, width, Math.max(height, shadowed ? wide * 0.36 - y : 0)];
  const frame = (action: Action, phase: number, shadow = shadowed, stain = "") =>
    new Stamp(
      box.map((side) => side * size) as Box,
      (pen) => {
        pen.scale(size, size);
        paint(pen, posed(figure, action, phase));
        if (stain) {
          pen.globalCompositeOperation = "source-atop";
          pen.fillStyle = stain;
          pen.fillRect(...box);
        }
        pen.globalCompositeOperation = "destination-over";
        if (shadow) paint(pen, { shadow: wash(ink, oval(0, 0, wide, wide * 0.35), 0.3) });
      },
      EFFORT,
    );
  const cycle = (action: Action, count: number) =>
    Array.from({ length: count }, (_, index) => frame(action, index / count));
  const idle = cycle("idle", 6);
  return {
    idle,
    walk: cycle("walk", 8),
    strike: STRIKE_PHASES.map((phase) => frame("strike", phase)),
    bare: frame("idle", 0, false),
    flash: frame("walk", 0, shadowed, "#ffffffa0"),
    statue: frame("walk", 0.25, shadowed, `${gold}9c`),
    frozen: frame("walk", 0.25, shadowed, `${frost}90`),
    shown: idle[0] as Stamp,
  };
}

const sheets = (shadowed: boolean) =>
  memo((figure: Figure) => memo((size: number) => sheetOf(figure, shadowed, size)));
export const [shadowedSheet, plainSheet] = [sheets(true), sheets(false)];
