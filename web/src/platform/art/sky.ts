export type Sky = "dusk" | "night" | "dawn" | "day" | "blood";
