import { useMemo, useRef } from "preact/hooks";
import { useDesk } from "../useDesk";

const OWN_DOING_MS = 1000;

/**
 * Covers its positioned parent for a moment after each change of phase. When another host or the clock has made
 * the change, a finger may be on its way to the old phase's button, so the cover stays longer.
 */
export function PhaseGuard() {
  const desk = useDesk();
  const phase = desk.view.phase?.id;
  const first = useRef(phase).current;
  const surprised = useMemo(
    () => phase !== first && performance.now() - desk.sentAt > OWN_DOING_MS,
    [phase, first, desk],
  );
  if (phase === first) return null;
  return <div key={phase} class={surprised ? "desk-tap-guard surprised" : "desk-tap-guard"} />;
}
