import type { Leader } from "../../../protocol";

/** When a leaderboard counts its points up, and when its rows change places. */
export const COUNT_AT_MS = 500;
export const MOVE_AT_MS = 1600;

const FIRST_STEP_MS = 800;
const STEP_MS = 1700;
export const DRUMROLL_MS = 2100;

/** One place on the podium, with everyone who shares it. */
export interface Step {
  rank: number;
  leaders: Leader[];
  /** When it is unveiled, in ms from the start of the final. */
  at: number;
}

/** The places that are taken, best first. They are unveiled from the last, and the best after a drumroll. */
export function stepsOf(podium: Leader[]): Step[] {
  const ranks = [...new Set(podium.map(({ rank }) => rank))];
  return ranks.map((rank, index) => ({
    rank,
    leaders: podium.filter((leader) => leader.rank === rank),
    at: FIRST_STEP_MS + STEP_MS * (ranks.length - 1 - index) + (index ? 0 : DRUMROLL_MS - FIRST_STEP_MS),
  }));
}

export const climaxOf = (podium: Leader[]) => stepsOf(podium)[0]?.at ?? 0;
