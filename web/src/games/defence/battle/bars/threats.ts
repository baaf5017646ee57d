import type { RunState } from "../../run/state";

export interface Threat {
  kind: "boss" | "camouflaged" | "flying";
  /** Whether no tower can strike it. */
  unanswered: boolean;
}

/** What to warn of in the next wave. */
export function threats({ next, towers }: RunState): Threat[] {
  const built = Object.values(towers.value);
  const all: Threat[] = [
    { kind: "boss", unanswered: false },
    { kind: "camouflaged", unanswered: !built.some(({ attack, eye }) => attack.sees || eye) },
    { kind: "flying", unanswered: built.every(({ attack }) => attack.melee) },
  ];
  return all.filter(({ kind }) => next.value?.[kind]);
}
