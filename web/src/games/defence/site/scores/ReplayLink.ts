import { batch, signal } from "@preact/signals";
import { RETRY_MS, worthRetrying } from "../../../../platform/net/retry";
import type { ReplayPart } from "../../../../protocol";
import { TICK } from "../../constants";
import type { Frame } from "../../protocol";
import type { RunLink } from "../../run/session";
import { RunState } from "../../run/state";
import { fetchPart } from "./api";

type Pace = RunLink["pace"]["value"];

/** Plays stored frames at the pace at which a server would send them. */
export class ReplayLink implements RunLink {
  readonly state = new RunState();
  readonly status = signal<RunLink["status"]["value"]>("connecting");
  readonly pace = signal<Pace>({ speed: 1, paused: false });
  /** Which of the parts is shown, or on its way. */
  readonly part = signal(0);
  readonly ended = signal(false);

  private frames: Frame[] = [];
  private ahead?: [part: number, frames: ReturnType<typeof fetchPart>];
  /** Rises with each jump, so that an answer to an earlier one is dropped. */
  private jumps = 0;
  private readonly timer = window.setInterval(() => this.beat(), TICK);

  constructor(
    private readonly run: string,
    readonly parts: ReplayPart[],
  ) {
    this.jump(0);
  }

  order = async () => "unavailable" as const;
  steer(): void {}

  setPace(pace: Pace): void {
    if (!pace.paused && this.ended.peek()) this.jump(0);
    this.pace.value = pace;
  }

  close(): void {
    clearInterval(this.timer);
    this.jumps++;
  }

  async jump(part: number): Promise<void> {
    const jump = ++this.jumps;
    [this.frames, this.part.value, this.ended.value] = [[], part, false];
    for (;;) {
      const asked = this.ahead?.[0] === part ? this.ahead[1] : this.fetch(part);
      this.ahead = undefined;
      const result = await asked;
      if (jump !== this.jumps) return;
      if (result.value) return this.begin(part, result.value);
      this.status.value = worthRetrying(result) ? "reconnecting" : "gone";
      if (!worthRetrying(result)) return;
      await new Promise((later) => setTimeout(later, RETRY_MS));
    }
  }

  private fetch(part: number): ReturnType<typeof fetchPart> {
    return fetchPart(this.run, this.parts[part]?.id ?? "");
  }

  private begin(part: number, [whole, ...frames]: Frame[]): void {
    this.frames = frames;
    batch(() => {
      if (whole) this.state.take(whole, true);
      this.status.value = "live";
    });
    if (part + 1 < this.parts.length) this.ahead = [part + 1, this.fetch(part + 1)];
  }

  private beat(): void {
    const { speed, paused } = this.pace.peek();
    if (paused || document.hidden || !this.frames.length) return;
    batch(() => {
      for (const frame of this.frames.splice(0, speed)) this.state.take(frame, false);
    });
    if (this.frames.length) return;
    if (this.part.peek() + 1 < this.parts.length) this.jump(this.part.peek() + 1);
    else [this.ended.value, this.pace.value] = [true, { speed, paused: true }];
  }
}
