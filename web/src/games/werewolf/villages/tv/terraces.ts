import { evenRuns } from "../../../../screens/tv/roster/pages";

export const MOST_ON_A_PAGE = 40;

/** The most villages that each number of terraces holds. */
const CAPACITIES = [3, 8, 15, 24, MOST_ON_A_PAGE];

/** The valley's rows, the farthest first. */
export function terracesOf<T>(villages: T[]): T[][] {
  const rows = 1 + CAPACITIES.findIndex((most) => villages.length <= most);
  return villages.length > 0 ? evenRuns(villages, Math.ceil(villages.length / rows)) : [];
}

/** How many houses a street may have. A village with a terrace to itself climbs its hill. */
export const abreastIn = (terraces: number, houses: number) =>
  terraces > 1 ? Math.min(2 + 2 * terraces, 8) : Math.ceil(Math.sqrt(2 * houses)) - 1;
