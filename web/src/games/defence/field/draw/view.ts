import type { World } from "../model/World";
import type { Painter } from "../stage/Painter";

/** What every part of a frame is drawn with. */
export interface View {
  painter: Painter;
  world: World;
  /** Seconds for what moves by itself. They stand still with the run. */
  clock: number;
  /** Whether motion is to be reduced. */
  calm: boolean;
}

/** A swing from -1 to 1, or none where motion is reduced. */
export const sway = ({ clock, calm }: View, rate: number, seed = 0): number =>
  calm ? 0 : Math.sin(clock * rate + seed);
