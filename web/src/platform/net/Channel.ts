import type { Refusal } from "../../protocol";
import { CLOSE_REFUSED } from "../constants";
import { openPolls } from "./polls";
import { TransportChooser } from "./TransportChooser";
import { type Listener, openSocket, type Transport } from "./transport";

const PATIENCE_MS = 5000;
const NEW_SOCKET_PATIENCE_MS = 3000;

/** A page's connection to a gateway, by socket or by HTTP. It mends itself from the first `connect` on. */
export abstract class Channel<Frame> {
  protected closed = false;
  /** Since it last worked. */
  protected failures = 0;
  protected pingedAt = 0;
  private readonly chooser = new TransportChooser(() => this.connect());
  private transport?: Transport;
  private timer?: number;

  private readonly listeners: [EventTarget, string, EventListener][] = [
    // After a screen lock a socket can look open and be dead, so it is replaced unasked.
    [document, "visibilitychange", () => document.hidden || this.connect()],
    [globalThis, "pageshow", (event) => (event as PageTransitionEvent).persisted && this.connect()],
    [globalThis, "pagehide", () => this.hangUp()],
    [globalThis, "online", () => this.connect()],
  ];

  constructor() {
    for (const [target, type, listener] of this.listeners) target.addEventListener(type, listener);
  }

  /** For a link that lives shorter than its page. */
  close(): void {
    this.closed = true;
    this.hangUp();
    for (const [target, type, listener] of this.listeners) target.removeEventListener(type, listener);
  }

  protected abstract greet(): void;
  protected abstract receive(frame: Frame): void;
  /** Is given a refusal that stands for good. Returns how long to wait before the next try. */
  protected abstract lost(refusal?: Refusal): number;

  protected connect(): void {
    if (this.closed) return;
    this.hangUp();
    const byHttp = this.chooser.next() === "http";
    const patience = byHttp ? PATIENCE_MS : NEW_SOCKET_PATIENCE_MS;
    const listener: Listener = {
      opened: () => {
        this.greet();
        this.ping(patience);
      },
      heard: (frame) => this.receive(frame as Frame),
      closed: (code, reason) => {
        this.closed = code === CLOSE_REFUSED;
        this.reconnect("closed", this.closed ? (reason as Refusal) : undefined);
      },
    };
    this.transport = byHttp ? openPolls(listener) : openSocket(listener);
    this.after(patience, () => this.reconnect("silent"));
  }

  protected hangUp(): void {
    clearTimeout(this.timer);
    this.chooser.left();
    this.transport?.close();
    this.transport = undefined;
  }

  /** To be called on each pong. */
  protected pingIn(ms: number): void {
    this.chooser.worked();
    this.after(ms, () => this.ping());
  }

  protected write(frame: object): void {
    this.transport?.send(JSON.stringify(frame));
  }

  private reconnect(cause: "closed" | "silent", refusal?: Refusal): void {
    this.chooser.failed(cause);
    this.hangUp();
    this.after(this.lost(refusal) * (0.5 + Math.random()), () => this.connect());
  }

  private ping(patience = PATIENCE_MS): void {
    this.pingedAt = Date.now();
    this.write({ t: "ping" });
    this.after(patience, () => this.reconnect("silent"));
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(act, ms);
  }
}
