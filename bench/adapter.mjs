// Plays the peers' round on the `vampir` on PATH, with default settings, through the public protocol.
// `--set mode=cluster` runs `vampir cluster` instead of `vampir serve`.
import { randomUUID } from "node:crypto";
import { join } from "node:path";

export async function start({ host, port, options, tmpDir, spawn, WebSocket }) {
  const mode = options.mode === "cluster" ? "cluster" : "serve";
  const server = spawn("vampir", [mode, "--host", host, "--port", String(port), "--data", join(tmpDir, "data")], {
    stdio: ["ignore", "pipe", options.log ? 2 : "ignore"],
  });
  const invitation = await foundingInvitation(server.stdout);
  const registered = await post("accounts", { invitation, name: "Bench", password: randomUUID() });
  const cookie = registered.headers.get("set-cookie").split(";")[0];

  async function post(path, body, headers) {
    const response = await fetch(`http://${host}:${port}/api/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response;
  }

  return {
    pids: [server.pid],
    versions: { vampir: mode },
    async createRoom({ phones }) {
      const { id } = await (await post("rooms", { capacity: phones }, { cookie })).json();
      // One for the room: thousands of lists in one heap would time the driver's garbage collector.
      const seats = new Map();
      const open = (screen, onLine, headers) =>
        new Page(new WebSocket(`ws://${host}:${port}/api/socket`, { headers }), id, screen, onLine);
      return {
        tv: (callbacks) => open("stage", watcher(callbacks)).ready,
        moderator: async (callbacks) => moderator(await open("desk", watcher(callbacks), { cookie }).ready, phones),
        phone: (name, callbacks) => phone((onLine) => open("player", onLine), name, seats, callbacks),
      };
    },
  };
}

function foundingInvitation(banner) {
  return new Promise((resolve) => {
    let text = "";
    banner.on("data", (chunk) => {
      text += chunk;
      const found = /#invite=(\S+)\s/.exec(text);
      if (found) resolve(found[1]);
    });
  });
}

let pages = 0;

class Page {
  phase = { id: 0 };
  #count = 0;
  #answers = new Map();

  constructor(socket, room, screen, onLine) {
    this.socket = socket;
    const token = screen === "player" ? randomUUID() : null;
    this.ready = new Promise((resolve, reject) => {
      this.opened = new Promise((opened) => {
        socket.once("open", () => {
          socket.send(JSON.stringify({ t: "hello", room, screen, page: `p${++pages}`, token }));
          opened();
        });
      });
      socket.on("error", reject).on("message", (data) => {
        const frame = JSON.parse(data);
        if (frame.t === "refused") throw new Error(`turned away: ${frame.refusal}`);
        for (const part of frame.parts ?? []) {
          this.phase = part.phase ?? this.phase;
          for (const key in part) onLine(key, part[key]);
        }
        this.afterFrame?.();
        if (frame.t === "view") resolve(this);
        if (frame.t === "answer") this.#answers.get(frame.n)(frame.refusal);
      });
    });
  }

  do(command) {
    const n = ++this.#count;
    this.socket.send(JSON.stringify({ t: "do", n, phase: this.phase.id, command }));
    return new Promise((resolve, reject) => {
      this.#answers.set(n, (refusal) => (refusal ? reject(new Error(`${command.type}: ${refusal}`)) : resolve()));
    });
  }

  close() {
    this.socket.close();
  }
}

function watcher({ onJoin, onVote }) {
  const names = new Map();
  return (key, value) => {
    if (value && key.startsWith("seats/")) {
      names.set(value.id, value.name);
      onJoin(value.name);
    } else if (value && key.startsWith("votes/")) {
      onVote(names.get(key.slice("votes/".length)), names.get(value));
    }
  };
}

function moderator(desk, phones) {
  const vampire = Math.ceil(phones / 4);
  const steps = {
    phase: [
      { type: "configure", setup: { deck: { vampire, villager: phones - vampire } } },
      { type: "deal" },
      { type: "start" },
    ],
    vote: [
      ...(vampire > 1 ? [{ type: "close_phase" }] : []),
      { type: "close_phase", extra: vampire > 1 },
      { type: "close_phase" },
      { type: "open_poll" },
    ],
  };
  return {
    async prepare(stage) {
      for (const command of steps[stage]) await desk.do(command);
    },
    startPhase: () => desk.do({ type: "close_phase" }),
    close: () => desk.close(),
  };
}

async function phone(open, name, seats, { onPhase }) {
  let role;
  let pack;
  let task;
  let woken = false;
  const page = open((key, value) => {
    if (key === "village" && !seats.size) for (const [id, target] of value) seats.set(target, id);
    if (key === "pack") pack = new Set(value.map((vampire) => vampire.name));
    if (key === "card") role = value?.role;
    if (key === "task") task = value;
  });
  page.afterFrame = () => {
    if (page.phase.name === "night" && !woken) {
      woken = true;
      onPhase({ role, targets: task?.roll === "prey" ? [...seats.keys()].filter((one) => !pack.has(one)) : undefined });
    }
  };
  await Promise.race([page.opened, page.ready]);
  await page.do({ type: "join", name });
  return {
    vote: (target) => page.do({ type: "pick", target: seats.get(target) }),
    close: () => page.close(),
  };
}
