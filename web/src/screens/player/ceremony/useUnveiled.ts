import { useEffect, useState } from "preact/hooks";
import type { Link } from "../../../platform/net/link";
import type { Ceremony, CeremonyStep } from "../../../protocol";

/** The TV takes this long to bring a name on. */
const UNVEILING_MS = 1800;

/** The step on the stage. None while the TV has yet to show who has won it. */
export function useUnveiled(link: Link, ceremony: Ceremony | undefined): CeremonyStep | undefined {
  const step = ceremony?.steps[ceremony.steps.length - 1];
  const due = ceremony && (step?.award || step?.place) ? ceremony.since + UNVEILING_MS : 0;
  const [passed, setPassed] = useState(0);
  const left = passed === due ? 0 : Math.min(due - link.now(), UNVEILING_MS);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(due), left);
    return () => clearTimeout(timer);
  }, [due]);
  return left > 0 ? undefined : step;
}
