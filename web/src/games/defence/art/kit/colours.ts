export * from "../palette";

/** Dyes for clothes, light enough to stand out from a night map. */
export const scarlet = "#dc3f45";
export const wine = "#8f2748";
export const copper = "#e08a3c";
export const saffron = "#ffb62e";
export const pink = "#f277a8";
export const orchid = "#d95fe0";
export const indigo = "#5443a8";
export const slate = "#686d8f";
export const soot = "#34304a";
export const sky = "#62b0f2";
export const ghost = "#8ff5c8";
export const wood = "#a06a3e";
export const brass = "#d99a2b";
