import type { ServerFrame } from "../../protocol";

/** It is never called before its transport has been returned, nor after that has been closed. */
export interface Listener {
  opened(): void;
  heard(frame: ServerFrame): void;
  closed(code: number, reason: string): void;
}

/** Carries frames both ways, once each and in order, from `opened` until it closes. */
export interface Transport {
  send(frame: string): void;
  close(): void;
}

export function openSocket(listener: Listener): Transport {
  let socket: WebSocket;
  try {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/socket`);
  } catch {
    // A locked-down browser forbids sockets outright.
    const failing = setTimeout(() => listener.closed(0, ""));
    return { send() {}, close: () => clearTimeout(failing) };
  }
  socket.onopen = () => listener.opened();
  socket.onmessage = (event) => listener.heard(JSON.parse(event.data));
  socket.onclose = (event) => listener.closed(event.code, event.reason);
  return {
    send: (frame) => socket.readyState === socket.OPEN && socket.send(frame),
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
