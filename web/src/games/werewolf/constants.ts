// Generated from the Python contracts by `make protocol`. Do not edit.

export const DECK_ROLES = ["vampire", "villager", "doctor", "seer", "escort", "hunter", "jester", "cursed", "medium", "fool"] as const;
export const FEWEST_SEATS = 3 as const;
export const LONGEST_PHASE_SECONDS = 3600 as const;
export const MOST_HIDDEN_ROUNDS = 200 as const;
export const MOST_SEATS = 200 as const;
export const TIES_BEFORE_PAUSING = 3 as const;
