import type { Drawing } from "../../../platform/art/paper";
import type { Action, Figure, Joint } from "./figure";

interface Pose {
  /** In degrees, clockwise. */
  turns: Partial<Record<Joint, number>>;
  /** Legs on the ground follow it only sideways. */
  shift: [x: number, y: number];
}

/** The near and far arms' turns and the body's lunge, when drawn back and then when striking. */
const STRIKES: Record<Figure["strike"], [back: number[], forward: number[]]> = {
  swing: [
    [-55, 10, -2],
    [85, -15, 5],
  ],
  thrust: [
    [20, -20, -3],
    [-35, 25, 7],
  ],
  shoot: [
    [-6, 28, -1],
    [3, -12, -3],
  ],
  cast: [
    [-25, -25, -1],
    [30, -55, 3],
  ],
  throw: [
    [-85, 15, -2],
    [55, -15, 4],
  ],
  bite: [
    [-25, -25, -4],
    [35, 35, 9],
  ],
  strum: [
    [-18, 0, 0],
    [22, 4, 1],
  ],
};

function strike(figure: Figure, phase: number): Pose {
  const [back, forward] = STRIKES[figure.strike];
  const [keys, amount] = phase < 0.25 ? [back, 1] : [forward, 1 - ((phase - 0.25) / 0.75) ** 2];
  const [nearArm = 0, farArm = 0, lunge = 0] = keys.map((value) => value * amount);
  // A lunge is a step, or the body would leave its hips behind.
  const legs = { nearLeg: lunge * 4, farLeg: -lunge * 2 };
  return { turns: { ...legs, nearArm, farArm, head: lunge * 1.5, tail: -lunge * 2 }, shift: [lunge, 0] };
}

function move(figure: Figure, action: Action, phase: number): Pose {
  const wave = Math.sin(phase * 2 * Math.PI);
  const aloft = figure.gait === "fly" || figure.gait === "float";
  const wing = wave * (figure.gait === "fly" ? 32 : 8);
  const turns = { nearWing: wing, farWing: -wing, tail: wave * 6, head: wave * 2, nearArm: wave * 3 };
  if (aloft || action === "idle") return { turns, shift: [0, wave * (aloft ? 2 : 0.7)] };
  if (figure.gait === "crawl") return { turns: { ...turns, head: wave * 9 }, shift: [wave * 1.5, 0] };
  const stride = wave * (figure.gait === "trot" ? 34 : 27);
  return {
    turns: { ...turns, nearLeg: stride, farLeg: -stride, nearArm: -stride / 2, farArm: stride / 2 },
    shift: [0, -Math.abs(wave) * 1.8],
  };
}

/** The figure at a `phase`, from 0 up to 1, of an action. */
export function posed(figure: Figure, action: Action, phase: number): Drawing {
  const { turns, shift } = action === "strike" ? strike(figure, phase) : move(figure, action, phase);
  const grounded = figure.gait === "walk" || figure.gait === "trot";
  const pieces = figure.parts.flatMap(({ joint, pivot, drawing }, index) => {
    const carried = grounded && joint.endsWith("Leg") ? [shift[0], 0] : shift;
    const [x, y] =
      joint === "orbit" ? [0, Math.cos(phase * 2 * Math.PI) * 2] : joint === "still" ? [0, 0] : carried;
    const place = `translate(${x} ${y}) rotate(${turns[joint] ?? 0} ${pivot.join(" ")})`;
    return Object.entries(drawing).map(([name, piece]) => [
      `${index} ${name}`,
      { ...piece, transform: `${place} ${piece.transform ?? ""}` },
    ]);
  });
  return Object.fromEntries(pieces);
}
