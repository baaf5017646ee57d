export const ON_PODIUM = 3;
/** The clock hurries the hall from here. */
export const LAST_SECONDS = 5;

/** When the podium shows that rank, in milliseconds. */
export const unveiledAt = (rank: number) => (rank === 1 ? 4000 : 3200 - 800 * rank);
