// Generated from the Python contracts by `make protocol`. Do not edit.

export const CELL = 48 as const;
export const TICK = 100 as const;
export const LOADOUT = 6 as const;
export const MOST_OF_A_CLASS = 3 as const;
export const MOST_BOOKS = 3 as const;
export const BOOK_COST = 1000 as const;
export const COPY_SURCHARGE = 25 as const;
export const REFUND = 70 as const;
export const MOVE_COST = 20 as const;
export const NODE_COSTS = [1, 1, 2, 3] as const;
export const TOP_LEVEL = 10 as const;
export const BOSS_EVERY = 5 as const;
export const LAST_WAVE = 500 as const;
export const MOST_SLOW = {"normal": 60, "elite": 40, "mini_boss": 40, "boss": 25} as const;
export const MOST_EXPOSURE = {"normal": 60, "elite": 60, "mini_boss": 60, "boss": 40} as const;
export const MOST_SHIELDED = 5 as const;
export const SILVER = 25 as const;
export const SIGNS = {"hidden": 1, "phased": 2, "slowed": 4, "stunned": 8, "rooted": 16, "frozen": 32, "burning": 64, "poisoned": 128, "cursed": 256, "exposed": 512, "gilded": 1024, "statue": 2048, "enraged": 4096, "staggered": 8192, "blocked": 16384, "hunted": 32768, "shelled": 65536} as const;
