export const FEWEST_SEATS = 3;
export const MOST_PEOPLE = 200;
export const LONGEST_PHASE_SECONDS = 3600;
