import type { Health, Vitals } from "../../protocol";

export type Service = Vitals["service"];
export type Condition = "well" | "missing" | "cut_off" | "short" | "slow";

export const SERVICES: Service[] = [
  "gateway",
  "engine",
  "timer",
  "scoreboard",
  "story",
  "arena",
  "community",
];

/** Guests begin to feel a tap hang. */
const SLOW_MS = 500;

export interface Diagnosis {
  service: Service;
  condition: Condition;
  copies: Vitals[];
  /** Partitions that no copy holds. */
  unheld: number;
}

export const isSlow = (copy: Vitals) => copy.loop_lag >= SLOW_MS;

/** Names the gravest thing that is wrong with a service. */
export function diagnose(health: Health, service: Service): Diagnosis {
  const copies = health.services.filter((copy) => copy.service === service);
  const held = copies.reduce((sum, copy) => sum + (copy.partitions ?? 0), 0);
  const unheld = service === "gateway" || service === "community" ? 0 : Math.max(0, health.partitions - held);
  const signs: [Condition, boolean][] = [
    ["missing", copies.length === 0],
    ["cut_off", copies.some((copy) => !copy.ready)],
    ["short", unheld > 0],
    ["slow", copies.some(isSlow)],
  ];
  return { service, condition: signs.find(([, seen]) => seen)?.[0] ?? "well", copies, unheld };
}
