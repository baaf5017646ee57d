import { call } from "../../platform/net/api";
import { usePoll } from "../../platform/net/query";
import type { Health } from "../../protocol";

const health = () => call<Health>("GET", "health");
const gatewayAlive = async () => (await fetch("/healthz").catch(() => null))?.ok ?? false;

const ASK_EVERY_MS = 1500;
const PATIENCE_MS = 6000;

/** Why there is no report. A gateway needs the store to know who is asking, so it cannot report its loss. */
export type Silence = "no_server" | "no_store";
export type Reading = Health | Silence | "signed_out" | "hosts_only";

const after = (ms: number) => new Promise<void>((done) => setTimeout(done, ms));

async function read(): Promise<Reading> {
  const result = await health();
  if (result.value) return result.value;
  if (result.refusal === "signed_out" || result.refusal === "hosts_only") return result.refusal;
  return (await gatewayAlive()) ? "no_store" : "no_server";
}

const readInTime = async () => ({ value: (await Promise.race([read(), after(PATIENCE_MS)])) ?? "no_server" });

/** The latest reading, or null before the first. */
export const useHealth = () =>
  usePoll<Reading>(["health", "all"], readInTime, ASK_EVERY_MS, (reading) => reading === "signed_out") ??
  null;
