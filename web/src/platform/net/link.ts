import { batch, signal } from "@preact/signals";
import type { Command, Hello, Refusal, ServerFrame } from "../../protocol";
import { CLOSE_REFUSED } from "../constants";
import { wording } from "../i18n/wording";
import { openPolls } from "./polls";
import { randomId, recall, remember } from "./storage";
import { TransportChooser } from "./TransportChooser";
import { type Listener, openSocket, type Transport } from "./transport";
import type { AnyView } from "./view";
import { patched } from "./view";

const PING_EVERY_MS = 4000;
const PATIENCE_MS = 5000;
const NEW_SOCKET_PATIENCE_MS = 3000;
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
export class Link<V extends AnyView = AnyView> {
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
  private closed = false;
  private readonly chooser = new TransportChooser(() => this.connect());
  private transport?: Transport;
  private failures = 0;
  private timer?: number;
  private pingedAt = 0;
  private samples: { trip: number; offset: number }[] = [];
  private offset = 0;

  /** A player's `token` says which guest it is. A desk that names a `member` sees and acts as them. */
  constructor(room: string, screen: Hello["screen"], as: { token?: string; member?: string } = {}) {
    const token = screen === "player" ? (as.token ?? tokenFor(room)) : null;
    this.hello = { t: "hello", room, screen, page: randomId(8), token, member: as.member ?? null };
    // After a screen lock a socket can look open and be dead, so it is replaced unasked.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    addEventListener("pageshow", (event) => event.persisted && this.connect());
    addEventListener("pagehide", () => this.hangUp());
    addEventListener("online", () => this.connect());
    this.connect();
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

  /** For a link that lives shorter than its page. */
  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    this.hangUp();
  }

  private connect(): void {
    if (this.refusal.peek() || this.closed) return;
    this.hangUp();
    const byHttp = this.chooser.next() === "http";
    const patience = byHttp ? PATIENCE_MS : NEW_SOCKET_PATIENCE_MS;
    const listener: Listener = {
      opened: () => {
        this.write(this.hello);
        this.ping(patience);
        this.sendNext();
      },
      heard: (frame) => this.receive(frame),
      closed: (code, reason) => {
        if (code === CLOSE_REFUSED) this.refusal.value = reason as Refusal;
        this.reconnect("closed");
      },
    };
    this.transport = byHttp ? openPolls(listener) : openSocket(listener);
    this.after(patience, () => this.reconnect("silent"));
  }

  private hangUp(): void {
    this.chooser.left();
    this.transport?.close();
    this.transport = undefined;
  }

  private reconnect(cause: "closed" | "silent"): void {
    this.chooser.failed(cause);
    this.hangUp();
    this.online.value = false;
    const pause = Math.min(1500, 200 * 2 ** this.failures++);
    this.after(pause * (0.5 + Math.random()), () => this.connect());
  }

  private receive(frame: ServerFrame): void {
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
        this.chooser.worked();
        this.setClock(frame.now);
        this.after(PING_EVERY_MS, () => this.ping());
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

  private ping(patience = PATIENCE_MS): void {
    this.pingedAt = Date.now();
    this.write({ t: "ping" });
    this.after(patience, () => this.reconnect("silent"));
  }

  /** Trusts the quickest recent round trip, unless a newer one shows that a clock has been set. */
  private setClock(serverNow: number): void {
    const trip = Math.abs(Date.now() - this.pingedAt);
    const offset = serverNow + trip / 2 - Date.now();
    const agreeing = this.samples.filter((old) => Math.abs(old.offset - offset) <= old.trip + trip + 10);
    this.samples = [...agreeing, { trip, offset }].slice(-CLOCK_SAMPLES);
    this.offset = this.samples.reduce((best, sample) => (sample.trip < best.trip ? sample : best)).offset;
  }

  private write(frame: object): void {
    this.transport?.send(JSON.stringify(frame));
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(act, ms);
  }
}

/** The secret that makes this browser the same guest each time it comes to the room. */
export function tokenFor(room: string): string {
  const token = recall(`token:${room}`) ?? randomId(16);
  remember(`token:${room}`, token);
  return token;
}
