// Generated from the Python contracts by `make protocol`. Do not edit.

export const CLOSE_REFUSED = 4400 as const;
export const CODE_LENGTH = 6 as const;
export const DUTIES = ["owner", "cohost", "helper"] as const;
export const EXTRA_SECONDS = [15, 30, 60] as const;
export const FEWEST_SEATS = 3 as const;
export const LONGEST_PASSWORD = 256 as const;
export const LONGEST_SLOT_MINUTES = 600 as const;
export const LONGEST_SPAN_MS = 600000 as const;
export const LOUDEST = 100 as const;
export const MAX_NAME_LENGTH = 24 as const;
export const MOST_BOTS = 200 as const;
export const MOST_GROUPS = 200 as const;
export const MOST_PEOPLE = 500 as const;
export const OFFER_LIFE_MS = 600000 as const;
export const PINGS = 8 as const;
export const SHORTEST_SLOT_MINUTES = 5 as const;
export const AD_SIZES = {"top": [728, 90], "left": [160, 600], "right": [160, 600]} as const;
export const LARGEST_AD_BYTES = 524288 as const;
export const LONGEST_NOTE = 300 as const;
export const LONGEST_ORDER_NUMBER = 64 as const;
export const LONGEST_POST = 2000 as const;
export const LONGEST_TITLE = 100 as const;
export const LONGEST_URL = 500 as const;
export const SHORTEST_PASSWORD = 8 as const;
export const SUPPORTER_TOKENS = 10 as const;
export const TIERS = ["guest", "member", "master", "king"] as const;
