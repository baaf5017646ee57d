export const FEWEST_SEATS = 3;
export const MOST_SEATS = 200;
export const MOST_PEOPLE = 500;
export const LONGEST_PHASE_SECONDS = 3600;

/** A time slot's minutes, as a Stepper takes them. */
export const SLOT = { min: 5, max: 600, step: 5 };
export const USUAL_SLOT = 45;
