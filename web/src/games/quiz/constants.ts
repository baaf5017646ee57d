// Generated from the Python contracts by `make protocol`. Do not edit.

export const BASES = [0, 1000, 2000] as const;
export const FEWEST_OPTIONS = 2 as const;
export const FEWEST_SECONDS = 5 as const;
export const LARGEST_AMOUNT = 1000000000000000 as const;
export const LARGEST_FILE = 8388608 as const;
export const LONGEST_EXPLANATION = 300 as const;
export const LONGEST_LABEL = 30 as const;
export const LONGEST_OPTION = 200 as const;
export const LONGEST_QUESTION = 700 as const;
export const LONGEST_SPELLING = 60 as const;
export const LONGEST_TITLE = 80 as const;
export const LONGEST_WORD = 30 as const;
export const MOST_IN_SET = 5000 as const;
export const MOST_APPROVED_AT_ONCE = 50 as const;
export const MOST_OPTIONS = 6 as const;
export const MOST_QUESTIONS = 100 as const;
export const MOST_SECONDS = 240 as const;
export const MOST_SETS = 50 as const;
export const MOST_SPELLINGS = 10 as const;
export const MOST_WORDS = 3 as const;
export const OPTION_IDS = ["a", "b", "c", "d", "e", "f"] as const;
export const USUAL_BASE = 1000 as const;
export const USUAL_DRAW = 20 as const;
export const USUAL_MARGIN = 0.25 as const;
export const USUAL_SECONDS = 20 as const;
