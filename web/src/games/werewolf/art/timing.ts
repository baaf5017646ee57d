/** Seconds from the start of a scene. The story's stamps and sounds fall on them, and all is at rest by 3.5. */
export const KNOCK = 1.2;
export const DOOR_OPENS = 1.56;
export const IMPACT = 1.8;

export const KNOCK_MS = KNOCK * 1000;
export const IMPACT_MS = IMPACT * 1000;
