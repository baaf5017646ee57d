import { openSocket, type Transport } from "./transport";

type Kind = "socket" | "http";

const LONGEST_WAIT_S = 120;
/** Some networks pass a socket's first frames and no more, so a trial lasts a while. */
const TRIAL_PINGS = 2;
const TRIAL_PAUSE_MS = 2000;
const TRIAL_PATIENCE_MS = 3000;
const PONGS_TO_FORGIVE = 15;

/** Spares a page's later links the wait for a socket that hangs. */
let lastWorked: Kind = "socket";

/**
 * Chooses between a socket and HTTP. Whichever gets no answer yields to the other. An outage may end on
 * HTTP's turn, so a link on HTTP keeps trying a socket on the side, ever more rarely.
 */
export class TransportChooser {
  private kind = lastWorked;
  private pongs = 0;
  private doubts = 0;
  private trial?: Transport;
  private timer?: number;

  constructor(private readonly whenSocketsWork: () => void) {}

  /** For a new connection. */
  next(): Kind {
    this.pongs = 0;
    return this.kind;
  }

  /** A ping has been answered. */
  worked(): void {
    lastWorked = this.kind;
    this.pongs++;
    if (this.kind === "http" && this.pongs === 1) this.tryLater();
    if (this.kind === "socket" && this.pongs === PONGS_TO_FORGIVE) this.doubts = 0;
  }

  failed(cause: "closed" | "silent"): void {
    const fellSilent = this.kind === "socket" && this.pongs > 0 && cause === "silent";
    if (fellSilent) this.doubts += 3;
    if (fellSilent || !this.pongs) this.kind = this.kind === "http" ? "socket" : "http";
  }

  /** The connection is over. */
  left(): void {
    clearTimeout(this.timer);
    this.trial?.close();
  }

  private tryLater(): void {
    const seconds = Math.min(LONGEST_WAIT_S, 2 ** this.doubts) * (0.5 + Math.random());
    this.after(1000 * seconds, () => this.trySocket());
  }

  private trySocket(): void {
    let pongs = 0;
    const fail = () => {
      this.left();
      this.doubts++;
      this.tryLater();
    };
    const ping = () => {
      this.trial?.send('{"t":"ping"}');
      this.after(TRIAL_PATIENCE_MS, fail);
    };
    const heard = () => {
      if (++pongs < TRIAL_PINGS) return this.after(TRIAL_PAUSE_MS, ping);
      this.kind = "socket";
      this.whenSocketsWork();
    };
    this.trial = openSocket({ opened: ping, heard, closed: fail });
    this.after(TRIAL_PATIENCE_MS, fail);
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(act, ms);
  }
}
