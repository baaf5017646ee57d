import { useEffect, useState } from "preact/hooks";
import type { Link } from "../../../../platform/net/link";
import type { SiegeView } from "../../../../protocol";
import { asSiege, inRankOrder } from "../view";

export type News = { kind: "wave" | "boss" } | { kind: "fall" | "lead"; names: string[] };

/** Time to read one, before a new lead may take its place. */
const READING_MS = 7000;

export const hasBoss = ({ tables }: SiegeView) => inRankOrder(tables).some(({ bosses }) => bosses > 0);

function leaderOf({ tables }: SiegeView) {
  const [first, second] = inRankOrder(tables);
  return first?.score && second && second.rank > 1 ? first : undefined;
}

/** The weightiest thing that happened between two views. */
function newsBetween(before: SiegeView, now: SiegeView): News | undefined {
  const fallen = inRankOrder(now.tables).filter(
    ({ id, falls }) => falls > (before.tables?.[id]?.falls ?? falls),
  );
  if (fallen.length > 0) return { kind: "fall", names: fallen.map(({ name }) => name) };
  if (hasBoss(now) && !hasBoss(before)) return { kind: "boss" };
  if (now.phase?.round !== before.phase?.round) return { kind: "wave" };
  const leader = leaderOf(now);
  return leader && leader.id !== leaderOf(before)?.id ? { kind: "lead", names: [leader.name] } : undefined;
}

/** Whether it is still so. */
export function holds(news: News, view: SiegeView): boolean {
  if (news.kind === "lead") return leaderOf(view)?.name === news.names[0];
  return news.kind !== "boss" || hasBoss(view);
}

/** The latest since this page began to watch. */
export function useNews(link: Link): News | undefined {
  const [news, setNews] = useState<News>();
  useEffect(() => {
    let [before, toldAt] = [asSiege(link.view.peek()), -Infinity];
    return link.view.subscribe((view) => {
      const found = newsBetween(before, asSiege(view));
      before = asSiege(view);
      if (!found || (found.kind === "lead" && performance.now() - toldAt < READING_MS)) return;
      toldAt = performance.now();
      setNews(found);
    });
  }, [link]);
  return news;
}
