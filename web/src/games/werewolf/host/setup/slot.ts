import { LONGEST_SLOT_MINUTES, SHORTEST_SLOT_MINUTES } from "../../../../platform/constants";

/** A time slot's minutes, as a Stepper takes them. */
export const SLOT = { min: SHORTEST_SLOT_MINUTES, max: LONGEST_SLOT_MINUTES, step: 5 };
export const USUAL_SLOT = 45;
