// Runs the round on ours and on the peers in turn, and prints the medians side by side as Markdown.
// In brackets: as a multiple of the peer that also keeps a durable log.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { values } = parseArgs({
  options: {
    rooms: { type: "string", default: "1,10,25" },
    runs: { type: "string", default: "3" },
    without: { type: "string", multiple: true, default: [] },
  },
});

const DURABLE_PEER = "Socket.IO, durable";
const SYSTEMS = {
  vampir: ["--adapter", here("adapter.mjs")],
  "vampir cluster": ["--adapter", here("adapter.mjs"), "--set", "mode=cluster"],
  [DURABLE_PEER]: ["--adapter", "socketio", "--set", "durable=1"],
  "Socket.IO": ["--adapter", "socketio"],
  Colyseus: ["--adapter", "colyseus"],
};
const FIGURES = {
  "join storm, ms": (run) => run.join.all_ms,
  "phase change to the last phone, ms": (run) => run.phase.last_phone_ms.p50,
  "server CPU per room, ms": (run) => run.round.server_cpu_ms,
  "p99 tap to confirmation, ms": (run) => run.vote.confirm_ms.p99,
  "p99 tap to TV, ms": (run) => run.vote.tv_ms.p99,
  "memory, MB": (run) => run.rss_mb,
  "bytes per phone in the round": (run) => run.round.phone_bytes,
  "bytes per phone, with the steps between": (run) => [run.round, ...Object.values(run.between)].reduce((sum, part) => sum + part.phone_bytes, 0),
  "driver CPU in the join storm, ms": (run) => run.join.driver_cpu_ms * run.rooms,
};

function play(system, rooms, seed) {
  console.error(`${rooms} rooms, run ${seed}: ${system}`);
  const options = [...SYSTEMS[system], "--rooms", rooms, "--seed", String(seed)];
  const run = JSON.parse(spawnSync(here("peers/run"), options, { stdio: ["ignore", "pipe", "inherit"] }).stdout);
  if (!run.ok) throw new Error(`${system}: ${run.error}`);
  return run;
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
const names = Object.keys(SYSTEMS).filter((name) => !values.without.includes(name));

const results = values.rooms.split(",").map((rooms) => {
  const runs = Array.from({ length: Number(values.runs) }, (_, run) => names.map((name) => play(name, rooms, run + 1)));
  return { rooms, runs };
});

row(["", "rooms", ...names]);
row(["---", ...Array(names.length + 1).fill("--:")]);
for (const [figure, read] of Object.entries(FIGURES)) {
  for (const [place, { rooms, runs }] of results.entries()) {
    const medians = names.map((_, system) => median(runs.map((run) => read(run[system]))));
    const peer = medians[names.indexOf(DURABLE_PEER)];
    const ratio = (value, system) => (peer && names[system].startsWith("vampir") ? ` (${(value / peer).toFixed(2)})` : "");
    const cells = medians.map((value, system) => value.toFixed(value < 20 ? 1 : 0) + ratio(value, system));
    row([place ? "" : figure, rooms, ...cells]);
  }
}
