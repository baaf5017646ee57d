import { batch, signal } from "@preact/signals";
import type { Command, Hello, Refusal, ServerFrame } from "../../protocol";
import { wording } from "../i18n/wording";
import { Channel } from "./Channel";
import { randomId, recall, remember } from "./storage";
import type { AnyView } from "./view";
import { patched } from "./view";

const PING_EVERY_MS = 4000;
const CLOCK_SAMPLES = 8;

interface PendingCommand {
  n: number;
  phase: number;
  command: Command;
  /** The clock's when the command was given. */
  deadline?: number | null;
  answer(refusal: Refusal | null): void;
}

/** A page's connection to one room. It mends itself, and sends each command until it is answered. */
export class Link<V extends AnyView = AnyView> extends Channel<ServerFrame> {
  /** Null until the first view arrives. */
  readonly view = signal<V | null>(null);
  readonly online = signal(false);
  /** Set when the server has turned this page away for good. */
  readonly refusal = signal<Refusal | null>(null);

  private readonly hello: Hello;
  private readonly queue: PendingCommand[] = [];
  /** Those that met a pause. They go again when it ends. */
  private held: PendingCommand[] = [];
  private count = 0;
  private samples: { trip: number; offset: number }[] = [];
  private offset = 0;

  /** A player's `token` says which guest it is. A desk that names a `member` sees and acts as them. */
  constructor(room: string, screen: Hello["screen"], as: { token?: string; member?: string } = {}) {
    super();
    const token = screen === "player" ? (as.token ?? tokenFor(room)) : null;
    this.hello = { t: "hello", room, screen, page: randomId(8), token, member: as.member ?? null };
    this.connect();
  }

  /** Which guest this is. Null on a TV and a desk, even one that acts for a guest. */
  get token(): string | null {
    return this.hello.token ?? null;
  }

  /** The server's time. */
  now(): number {
    return Date.now() + this.offset;
  }

  /**
   * Resolves to null once the command is stored and the view shows it, or to the reason it was refused.
   * One that meets a pause stays pending until play resumes.
   * A dialog passes the `phase` in which it was opened, so that it cannot act on a later one.
   */
  send(command: Command, phase = this.view.peek()?.phase?.id ?? 0): Promise<Refusal | null> {
    return new Promise((answer) => this.enqueue({ phase, command, answer }));
  }

  protected greet(): void {
    this.write(this.hello);
    this.sendNext();
  }

  protected lost(refusal?: Refusal): number {
    if (refusal) this.refusal.value = refusal;
    this.online.value = false;
    return Math.min(1500, 200 * 2 ** this.failures++);
  }

  protected receive(frame: ServerFrame): void {
    switch (frame.t) {
      case "view":
        this.failures = 0;
        this.online.value = true;
        this.show(patched({}, frame.parts));
        break;
      case "patch":
        this.show(patched(this.view.peek() ?? {}, frame.parts));
        break;
      case "answer":
        if (frame.n === this.queue[0]?.n) this.settle(frame.refusal);
        break;
      case "refused":
        if (frame.refusal === "too_large") this.settle(frame.refusal);
        break;
      case "pong":
        this.setClock(frame.now);
        this.pingIn(PING_EVERY_MS);
    }
  }

  private show(view: V): void {
    batch(() => {
      this.view.value = view;
      if (view.customs) wording.value = view.customs.wording;
    });
    this.release();
  }

  private enqueue(pending: Omit<PendingCommand, "n">): void {
    const deadline = this.view.peek()?.clock?.deadline;
    if (this.queue.push({ ...pending, n: ++this.count, deadline }) === 1) this.sendNext();
  }

  private settle(refusal: Refusal | null): void {
    const pending = this.queue.shift();
    if (pending && refusal === "paused") this.held.push(pending);
    else pending?.answer(refusal);
    this.sendNext();
    this.release();
  }

  /** A new deadline means that play has resumed, or has moved on and will refuse them for good. */
  private release(): void {
    const { clock, phase } = this.view.peek() ?? {};
    const mayGo = (pending: PendingCommand) =>
      pending.phase !== phase?.id || (clock?.deadline !== null && clock?.deadline !== pending.deadline);
    const going = this.held.filter(mayGo);
    this.held = this.held.filter((pending) => !mayGo(pending));
    for (const pending of going) this.enqueue(pending);
  }

  private sendNext(): void {
    const pending = this.queue[0];
    if (pending) this.write({ t: "do", n: pending.n, phase: pending.phase, command: pending.command });
  }

  /** Trusts the quickest recent round trip, unless a newer one shows that a clock has been set. */
  private setClock(serverNow: number): void {
    const trip = Math.abs(Date.now() - this.pingedAt);
    const offset = serverNow + trip / 2 - Date.now();
    const agreeing = this.samples.filter((old) => Math.abs(old.offset - offset) <= old.trip + trip + 10);
    this.samples = [...agreeing, { trip, offset }].slice(-CLOCK_SAMPLES);
    this.offset = this.samples.reduce((best, sample) => (sample.trip < best.trip ? sample : best)).offset;
  }
}

/** The secret that makes this browser the same guest each time it comes to the room. */
export function tokenFor(room: string): string {
  const token = recall(`token:${room}`) ?? randomId(16);
  remember(`token:${room}`, token);
  return token;
}
