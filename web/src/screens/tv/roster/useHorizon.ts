import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Stands the painted village just behind the top street, where the houses would otherwise hide its hills and sun.
 * Put the ref on the roster; the backdrop reads `--horizon`.
 */
export function useHorizon(streets: number) {
  const roster = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = roster.current;
    const backdrop = element?.closest(".stage")?.querySelector<HTMLElement>(".stage-backdrop");
    if (!element || !backdrop || !streets) return;
    const watcher = new ResizeObserver(() => {
      backdrop.style.setProperty("--horizon", `${(element.offsetHeight * (streets - 1)) / streets}px`);
    });
    watcher.observe(element);
    return () => {
      watcher.disconnect();
      backdrop.style.removeProperty("--horizon");
    };
  }, [streets]);
  return roster;
}
