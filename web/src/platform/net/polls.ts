import type { PollRequest, PollResponse, Refused } from "../../protocol";
import { CLOSE_REFUSED } from "../constants";
import type { Listener, Transport } from "./transport";

/** Lets a storm of votes gather into few responses. */
const REST_MS = 100;
const HIDDEN_REST_MS = 1000;
const RETRY_MS = 300;
const MAKE_WAY_MS = 1000;
const TRIES = 3;
/** Longer than a gateway holds a poll. */
const GIVE_UP_MS = 9000;

/** Long polls in place of a socket. Each request brings what is unacknowledged and relieves the one before. */
export function openPolls(listener: Listener): Transport {
  const unacknowledged: string[] = [];
  let line: string | null = null;
  let state: "new" | "open" | "closed" = "new";
  let [sent, got, failures] = [0, 0, 0];
  let latest: AbortController | undefined;
  let timer = window.setTimeout(() => {
    state = "open";
    listener.opened();
  });

  function pollIn(ms: number) {
    clearTimeout(timer);
    timer = window.setTimeout(poll, ms);
  }

  async function poll() {
    const [earlier, mine] = [latest, new AbortController()];
    latest = mine;
    // If the earlier one has not been relieved by then, this one is queueing for its connection.
    setTimeout(() => earlier?.abort(), MAKE_WAY_MS);
    // A browser has six connections to a host for all its tabs, so only those in sight hold one.
    const wait = !document.hidden;
    const answer = await ask("POST", { line, sent, frames: unacknowledged, got, wait }, mine);
    if (state === "closed") return;
    if (answer && "line" in answer) {
      const opening = line === null;
      take(answer);
      if (state === "open" && mine === latest)
        pollIn(opening || unacknowledged.length ? 0 : wait ? REST_MS : HIDDEN_REST_MS);
    } else if (answer?.refusal === "foreign_origin") end(CLOSE_REFUSED, answer.refusal);
    else if (mine !== latest) return;
    else if (line && ++failures < TRIES) pollIn(RETRY_MS);
    else end(0, "");
  }

  function take(delivery: PollResponse) {
    [line, failures] = [delivery.line, 0];
    sent += unacknowledged.splice(0, delivery.taken - sent).length;
    for (const frame of delivery.frames.slice(got - delivery.first)) {
      got++;
      if (state === "open") listener.heard(JSON.parse(frame));
    }
    if (delivery.closed && state === "open") end(delivery.closed.code, delivery.closed.reason);
  }

  function end(code: number, reason: string) {
    state = "closed";
    clearTimeout(timer);
    listener.closed(code, reason);
  }

  return {
    send(frame) {
      if (state !== "open") return;
      unacknowledged.push(frame);
      // A second request with no name would open a second line.
      if (line || !latest) pollIn(0);
    },
    close() {
      if (line && state === "open") ask("DELETE", { line });
      state = "closed";
      clearTimeout(timer);
    },
  };
}

async function ask(
  method: string,
  body: Partial<PollRequest>,
  request = new AbortController(),
): Promise<PollResponse | Refused | null> {
  const timer = setTimeout(() => request.abort(), GIVE_UP_MS);
  try {
    const response = await fetch("/api/poll", {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      keepalive: method === "DELETE",
      signal: request.signal,
    });
    return await response.json();
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
