import type { Cue } from "../../../../platform/sound/effects";
import type { TableRank } from "../../../../protocol";

export const ON_PODIUM = 3;
/** The clock hurries the hall from here. */
export const LAST_SECONDS = 5;

/** When the podium shows that rank, in milliseconds. */
export const unveiledAt = (rank: number) => (rank === 1 ? 4000 : 3200 - 800 * rank);

export const podiumCues = (podium: TableRank[]): Cue[] =>
  [...new Set(podium.map(({ rank }) => rank))].map((rank) => [
    unveiledAt(rank),
    rank === 1 ? "crowning" : "honour",
  ]);
