import { signal } from "@preact/signals";
import type { Point } from "../../art/maps/layout";

/** Whether the field shows the map with x and y swapped. */
export const transposed = signal(false);

/** From the map's axes to the screen's, or back. */
export const turned = ([x, y]: Point): Point => (transposed.peek() ? [y, x] : [x, y]);
