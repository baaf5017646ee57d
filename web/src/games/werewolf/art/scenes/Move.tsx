import type { ComponentChildren } from "preact";

interface Pose {
  x?: number;
  y?: number;
  turn?: number;
  size?: number;
  /** Scales across only, as when a door swings or a puppet is spun on its rod. */
  width?: number;
  opacity?: number;
}

const EASINGS = {
  out: "cubic-bezier(0.2, 0.7, 0.3, 1)",
  in: "cubic-bezier(0.5, 0, 0.9, 0.5)",
  even: "ease-in-out",
  spring: "cubic-bezier(0.3, 1.6, 0.5, 1)",
};

const transform = ({ x = 0, y = 0, turn = 0, size = 1, width = 1 }: Pose) =>
  `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${size * width}, ${size})`;

interface MoveProps {
  at: number;
  lasts?: number;
  from?: Pose;
  to?: Pose;
  ease?: keyof typeof EASINGS;
  children: ComponentChildren;
}

/** Holds its children in one pose until `at`, then carries them to another, about the origin. */
export function Move({ at, lasts = 0.4, from = {}, to = {}, ease = "out", children }: MoveProps) {
  const style = {
    "--at": `${at}s`,
    "--lasts": `${lasts}s`,
    "--ease": EASINGS[ease],
    "--from": transform(from),
    "--to": transform(to),
    "--from-opacity": `${from.opacity ?? 1}`,
    "--to-opacity": `${to.opacity ?? 1}`,
  };
  return (
    <g class="art-move" style={style}>
      {children}
    </g>
  );
}

export type GestureName = "walk" | "knock" | "offer" | "aim" | "loose" | "waver" | "hop" | "flap" | "tug";

/** A movement of several beats, from SceneArt.css. */
export function Gesture({
  does,
  at,
  children,
}: {
  does: GestureName;
  at: number;
  children: ComponentChildren;
}) {
  return (
    <g class={`art-${does}`} style={{ "--at": `${at}s` }}>
      {children}
    </g>
  );
}
