/** Moments of the cards, in milliseconds from each one's start, on which picture and sound agree. */
export const figureAt = (place: number) => 900 + 600 * place;
export const leadAt = (place: number) => 1200 + 1000 * place;
export const ANSWER_AT = 4500;
export const STARFALL_AT = 1500;
export const placingAt = (rank: number) => 700 + 1100 * (3 - rank);

/** A style that holds an element's animation back until then. */
export const at = (ms: number) => ({ "--at": `${ms}ms` });
