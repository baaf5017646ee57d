import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Drawing } from "../../../platform/art/paper";
import { reducedMotion } from "../../../platform/ui/motion";
import type { Action, Figure } from "./figure";
import { Picture } from "./Picture";
import { posed } from "./pose";

const FRAME_MS = 70;

let timer: ReturnType<typeof setInterval> | undefined;

/** One clock for all figures, which runs only while one is shown. */
const frame = signal(0, {
  watched() {
    timer = setInterval(() => !document.hidden && frame.value++, FRAME_MS);
  },
  unwatched: () => clearInterval(timer),
});

const poses = (figure: Figure, action: Action, count: number) =>
  Array.from({ length: count }, (_, index) => posed(figure, action, index / count));

/** The frames of an action that goes on. A figure takes a breath between two strikes. */
export function loopOf(figure: Figure, action: Action): Drawing[] {
  if (action === "strike") return [...poses(figure, "idle", 12), ...poses(figure, "strike", 8)];
  return poses(figure, action, action === "walk" || figure.gait === "fly" ? 10 : 24);
}

/** A `Picture` of a figure in motion, or at rest if the device asks for that. Size it as any SVG. */
export function AnimatedFigure(props: { figure: Figure; action?: Action; class?: string }) {
  const { figure, action = "idle" } = props;
  const loop = useMemo(() => loopOf(figure, action), [figure, action]);
  const index = reducedMotion.value ? 0 : frame.value % loop.length;
  return <Picture of={loop[index] ?? {}} box={figure.box} class={props.class} />;
}
