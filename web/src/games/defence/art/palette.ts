/** The village's paints, and those that only a battlefield needs. */
export * from "../../../platform/art/palette";

export const skin = "#f0c39a";
export const tan = "#c98f5f";
export const bone = "#ece4cf";
export const steel = "#c3cbe0";
export const iron = "#6d7494";
export const stone = "#9a93a8";
export const bark = "#4d3328";
export const gold = "#ffd257";
export const flame = "#ff7a33";
export const leaf = "#6fae5c";
export const moss = "#3f7a52";
export const pine = "#21493f";
export const venom = "#b5e04a";
export const turquoise = "#3fb8b0";
export const cobalt = "#3566c9";
export const frost = "#a9e3f5";
export const violet = "#9a63e0";
