import { type Drawing, Paper } from "../../../platform/art/paper";
import { type Figure, OUTLINE } from "./figure";
import { ink } from "./palette";

/** An icon is drawn round the origin, inside this. */
export const ICON_BOX: Figure["box"] = [-32, -32, 64, 64];

/** A drawing in a page. Its neighbouring text names it. */
export function Picture(props: { of: Drawing; box?: Figure["box"]; class?: string }) {
  return (
    <svg
      class={props.class}
      viewBox={(props.box ?? ICON_BOX).join(" ")}
      stroke={ink}
      stroke-width={OUTLINE}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <Paper of={props.of} />
    </svg>
  );
}
