import { PINGS } from "../../platform/constants";
import type { Listener, Transport } from "../../platform/net/transport";
import type { Trips } from "../../protocol";

const PAUSE_MS = 100;
const PATIENCE_MS = 3000;
/** A gateway keeps a line that has sent no hello for ten seconds. */
const LONGEST_MS = 6000;

/** Pings the server as a page in a game would. Null if it gets no answer, or stops getting any. */
export function measure(open: (listener: Listener) => Transport): Promise<Trips | null> {
  return new Promise((done) => {
    const trips: number[] = [];
    const began = performance.now();
    let pingedAt = 0;
    let timer = window.setTimeout(end, PATIENCE_MS, null);

    function end(found: Trips | null) {
      clearTimeout(timer);
      transport.close();
      done(found);
    }
    function ping() {
      pingedAt = performance.now();
      transport.send('{"t":"ping"}');
      clearTimeout(timer);
      timer = window.setTimeout(end, PATIENCE_MS, null);
    }
    function heard() {
      trips.push(Math.round(performance.now() - pingedAt));
      clearTimeout(timer);
      if (trips.length < PINGS && performance.now() - began < LONGEST_MS) {
        timer = window.setTimeout(ping, PAUSE_MS);
        return;
      }
      trips.sort((a, b) => a - b);
      end({ answered: trips.length, median: trips[trips.length >> 1] ?? 0, slowest: Math.max(...trips) });
    }
    const transport = open({ opened: ping, heard, closed: () => end(null) });
  });
}
