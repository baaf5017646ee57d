import type { Piece } from "../../../../platform/art/paper";
import type { Figure } from "../figure";
import { posed } from "../pose";

type Point = [x: number, y: number];

const ARITY: Record<string, number> = { m: 2, l: 2, t: 2, h: 1, v: 1, q: 4, s: 4, c: 6, a: 7 };
const EXTREMES = [
  ["strike", 0],
  ["strike", 0.25],
  ["strike", 0.6],
  ["walk", 0.25],
  ["walk", 0.75],
  ["idle", 0],
] as const;

const numbers = (text = "") => (text.match(/-?(\d+\.?\d*|\.\d+)(e-?\d+)?/g) ?? []).map(Number);

function along(curve: Point[], t: number): Point {
  const next = curve.slice(1).map(([x, y], index): Point => {
    const [fromX, fromY] = curve[index] as Point;
    return [fromX + (x - fromX) * t, fromY + (y - fromY) * t];
  });
  return next.length ? along(next, t) : (curve[0] as Point);
}

/** Points on a path. An arc counts as the whole of its ellipse, as in `disc`. */
function trace(d: string): Point[] {
  const points: Point[] = [];
  let [x, y, start]: [number, number, Point] = [0, 0, [0, 0]];
  for (const [, letter = "", text] of d.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    const kind = letter.toLowerCase();
    const values = numbers(text);
    if (kind === "z") [x, y] = start;
    while (values.length) {
      const step = values.splice(0, ARITY[kind] ?? values.length);
      const [left, top] = letter === kind ? [x, y] : [0, 0];
      const [a = 0, b = 0] = step;
      const pairs =
        kind === "h" ? [a, y - top] : kind === "v" ? [x - left, a] : kind === "a" ? step.slice(5) : step;
      const curve: Point[] = [[x, y]];
      while (pairs.length) curve.push([left + (pairs.shift() ?? 0), top + (pairs.shift() ?? 0)]);
      const [midX, midY] = along(curve, 0.5);
      if (kind === "a")
        for (let turn = 0; turn < 12; turn++)
          points.push([midX + a * Math.cos((turn * Math.PI) / 6), midY + b * Math.sin((turn * Math.PI) / 6)]);
      if (curve.length > 2) points.push(along(curve, 0.25), [midX, midY], along(curve, 0.75));
      [x, y] = along(curve, 1);
      points.push([x, y]);
      if (kind === "m") start = [x, y];
    }
  }
  return points;
}

const traced = new Map<string, Point[]>();

function outline({ d, transform = "" }: Piece): Point[] {
  let points = traced.get(d) ?? trace(d);
  traced.set(d, points);
  for (const [, kind, text = ""] of [...`${transform}`.matchAll(/(\w+)\((.*?)\)/g)].reverse()) {
    if (text === "0 0" || text === (kind === "scale" ? "1" : "0")) continue;
    const [a = 0, b, c = 0] = text.split(" ").map(Number);
    const [sin, cos, pivot] = [Math.sin((a * Math.PI) / 180), Math.cos((a * Math.PI) / 180), b ?? 0];
    points = points.map(([x, y]): Point => {
      if (kind === "translate") return [x + a, y + (b ?? 0)];
      if (kind === "scale") return [x * a, y * (b ?? a)];
      return [pivot + (x - pivot) * cos - (y - c) * sin, c + (x - pivot) * sin + (y - c) * cos];
    });
  }
  return points;
}

/** Measures the box that holds every pose, with room for the pen. It needs no page. */
export function boxOf(figure: Figure): Figure["box"] {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const [action, phase] of EXTREMES)
    for (const [x, y] of Object.values(posed(figure, action, phase)).flatMap(outline))
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x),
        Math.max(bottom, y),
      ];
  const [x, y] = [Math.floor(left) - 3, Math.floor(top) - 3];
  return [x, y, Math.ceil(right) + 3 - x, Math.ceil(bottom) + 3 - y];
}
