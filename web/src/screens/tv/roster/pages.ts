import { useEffect, useLayoutEffect, useState } from "preact/hooks";

const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** A page number, from 0, that turns by itself and comes round. A turn by arrow key starts the wait anew. */
export function usePage(count: number, everyMs: number, { arrows = false } = {}): number {
  const [turned, setTurned] = useState(0);
  const page = turned < count ? turned : 0;
  const paged = count > 1;

  useEffect(() => {
    if (!paged) return;
    const timer = setTimeout(() => setTurned(page + 1), everyMs);
    return () => clearTimeout(timer);
  }, [page, paged, everyMs]);

  useLayoutEffect(() => {
    if (!arrows || !count) return;
    const turn = ({ key }: KeyboardEvent) =>
      setTurned((from) => ((from < count ? from : 0) + count + (ARROWS[key] ?? 0)) % count);
    addEventListener("keydown", turn);
    return () => removeEventListener("keydown", turn);
  }, [arrows, count]);

  return page;
}

/** Cuts a list into the fewest runs of at most `longest`, as even as they can be. */
export function evenRuns<T>(items: readonly T[], longest: number): T[][] {
  const count = Math.ceil(items.length / longest);
  const edge = (run: number) => Math.ceil((run * items.length) / count);
  return Array.from({ length: count }, (_, run) => items.slice(edge(run), edge(run + 1)));
}
