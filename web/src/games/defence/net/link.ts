import { batch, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Channel } from "../../../platform/net/Channel";
import { randomId } from "../../../platform/net/storage";
import type { Refusal, RunServerFrame } from "../../../protocol";
import type { Denial, Frame } from "../protocol";
import type { RunLink } from "../run/session";
import { RunState } from "../run/state";

type Pace = RunLink["pace"]["value"];
type Answer = Denial | "unavailable" | null;
type Request = { t: "order"; order: Parameters<RunLink["order"]>[0] } | { t: "pace"; pace: Pace };

/** The server stops a run whose page has been silent for a few of these. */
const PING_EVERY_MS = 1500;
/** With the pings and the orders, well under the gateway's limit on frames. */
const STEER_EVERY_MS = 100;
/** After a longer break, the player's eyes are elsewhere, so a wave comes back paused. */
const RESUME_WITHIN_MS = 10_000;
const RETRY_MS = 250;
const QUICK_RETRIES = 40;
const SLOW_RETRY_MS = 3000;
const NO_DENIALS: (string | null)[] = ["malformed", "superseded", "too_fast"] satisfies Refusal[];

class Link extends Channel<RunServerFrame> implements RunLink {
  readonly state = new RunState();
  readonly status = signal<RunLink["status"]["value"]>("connecting");
  readonly pace = signal<Pace>({ speed: 1, paused: false });

  private readonly page = randomId(8);
  private readonly queue: { frame: Request & { n: number }; answer(why: Answer): void }[] = [];
  private count = 0;
  private shownAt = 0;
  private goal?: [number, number];
  private steering?: number;

  constructor(
    private readonly run: string,
    private readonly credentials?: object,
  ) {
    super();
    document.addEventListener("visibilitychange", this.leaveIfHidden);
    this.connect();
  }

  order(order: Parameters<RunLink["order"]>[0]): Promise<Answer> {
    this.sendGoal(); // Or the order would overtake the steering before it.
    return this.request({ t: "order", order });
  }

  setPace(pace: Pace): void {
    this.request({ t: "pace", pace });
  }

  steer(to: [number, number]): void {
    this.goal = [Math.round(to[0]), Math.round(to[1])];
    if (this.steering === undefined) this.keepSteering();
  }

  override close(): void {
    super.close();
    document.removeEventListener("visibilitychange", this.leaveIfHidden);
    for (const { answer } of this.queue.splice(0)) answer("unavailable");
  }

  protected override connect(): void {
    if (!document.hidden) super.connect();
  }

  protected greet(): void {
    const resuming = Date.now() - this.shownAt < RESUME_WITHIN_MS;
    const credentials = { room: null, token: null, ...this.credentials };
    this.write({ ...credentials, t: "play", run: this.run, page: this.page, resuming });
    this.sendNext();
  }

  protected receive(frame: RunServerFrame): void {
    switch (frame.t) {
      case "whole":
        this.state.seat = frame.seat;
        this.show(frame.frame as Frame, true);
        break;
      case "frame":
        this.show(frame.frame as Frame, false);
        break;
      case "pace":
        this.pace.value = frame.pace;
        break;
      case "answer":
        if (frame.n !== this.queue[0]?.frame.n) break;
        this.queue
          .shift()
          ?.answer(NO_DENIALS.includes(frame.refusal) ? "unavailable" : (frame.refusal as Answer));
        this.sendNext();
        break;
      case "waiting":
        this.status.value = "reconnecting";
        break;
      case "refused":
        this.refused(frame.refusal);
        break;
      case "pong":
        if (this.shownAt && this.status.peek() === "live") this.shownAt = Date.now();
        this.pingIn(PING_EVERY_MS);
    }
  }

  protected lost(refusal?: Refusal): number {
    if (refusal) {
      this.status.value = "gone";
      this.close();
    } else if (this.status.peek() === "live") this.status.value = "reconnecting";
    return ++this.failures > QUICK_RETRIES ? SLOW_RETRY_MS : RETRY_MS;
  }

  private show(frame: Frame, whole: boolean): void {
    [this.failures, this.shownAt] = [0, Date.now()];
    batch(() => {
      this.state.take(frame, whole);
      this.status.value = "live";
    });
  }

  private refused(refusal: Refusal): void {
    if (refusal === "arena_full" || refusal === "too_many_runs") this.status.value = "full";
    else if (refusal === "run_failed") this.queue.shift()?.answer("unavailable");
    else return;
    // Trying again at once, with the wave running, would only meet the same.
    [this.failures, this.shownAt] = [QUICK_RETRIES, 0];
  }

  /** A run with no page stands still. */
  private readonly leaveIfHidden = () => {
    if (!document.hidden) return;
    this.shownAt = 0;
    this.hangUp();
  };

  private request(request: Request): Promise<Answer> {
    return new Promise((answer) => {
      if (this.closed) answer("unavailable");
      else if (this.queue.push({ frame: { ...request, n: ++this.count }, answer }) === 1) this.sendNext();
    });
  }

  private sendNext(): void {
    if (this.queue[0]) this.write(this.queue[0].frame);
  }

  private keepSteering(): void {
    this.steering = this.goal && window.setTimeout(() => this.keepSteering(), STEER_EVERY_MS);
    this.sendGoal();
  }

  private sendGoal(): void {
    if (this.goal) this.write({ t: "steer", order: { type: "walk", to: this.goal } });
    this.goal = undefined;
  }
}

/** `credentials` are more fields of the `play` frame, for a page that no cookie speaks for. */
export const openRun = (id: string, credentials?: object): RunLink => new Link(id, credentials);

/** A link that lasts as long as the component shows that run. */
export function useRun(id: string, credentials?: object): RunLink {
  const link = useMemo(() => openRun(id, credentials), [id, JSON.stringify(credentials)]);
  useLayoutEffect(() => () => link.close(), [link]);
  return link;
}
