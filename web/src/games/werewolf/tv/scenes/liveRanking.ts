import type { House, Rank } from "../../../../protocol";

/** An open free vote as it stands. Groups' votes name nobody until the close. */
export function liveRanking(houses: House[], votes: Record<string, string>): Rank[] {
  const counts = new Map<string, number>();
  for (const vote of Object.values(votes)) counts.set(vote, (counts.get(vote) ?? 0) + 1);
  return houses
    .map(({ id, name }) => ({ id, name, votes: counts.get(id) ?? 0 }))
    .filter((rank) => rank.votes)
    .sort((a, b) => b.votes - a.votes);
}
