// Replays a recorded crowd through Colyseus's state sync, and prints the bytes that reach each client.
// The recording is JSON on standard input: { players, tickMs, ticks: [[[id, kind, x, y, health, state], ...], ...] }.
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Room, Server, matchMaker } from '@colyseus/core';
import { Encoder, schema, t } from '@colyseus/schema';
import { Client } from '@colyseus/sdk';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { sum } from './lib/meters.mjs';

const { players, tickMs, ticks } = await json(process.stdin);
Encoder.BUFFER_SIZE = 64 * 1024;

// Whole pixels in the smallest types that hold them. `number` takes one to five bytes, as the value needs.
const Enemy = schema({ kind: t.uint8(), x: t.int16(), y: t.int16(), health: t.number(), state: t.number() }, 'Enemy');
const State = schema({ enemies: t.map(Enemy) }, 'State');

class Field extends Room {
  state = new State();

  /** Only a field whose value changes is sent. */
  show(crowd) {
    const { enemies } = this.state;
    const gone = new Set(enemies.keys());
    for (const [id, kind, x, y, health, state] of crowd) {
      if (gone.delete(String(id))) Object.assign(enemies.get(String(id)), { x, y, health, state });
      else enemies.set(String(id), new Enemy({ kind, x, y, health, state }));
    }
    for (const id of gone) enemies.delete(id);
  }
}

const transport = new WebSocketTransport({ perMessageDeflate: process.argv.includes('--deflate') && { threshold: 0 } });
const server = new Server({ transport, greet: false });
server.define('field', Field);
await server.listen(0, '127.0.0.1');

const sdk = new Client(`ws://127.0.0.1:${transport.server.address().port}`);
const clients = [];
while (clients.length < players) clients.push(await sdk.joinOrCreate('field'));
const room = matchMaker.getLocalRoomById(clients[0].roomId);
const written = () => sum(room.clients.map(({ ref }) => ref._socket.bytesWritten));

const crowdOf = ({ state }) =>
  [...(state.enemies ?? [])].map(([id, one]) => [Number(id), one.kind, one.x, one.y, one.health, one.state]);

async function arrived(crowd) {
  for (let tries = 0; tries < 200; tries++) {
    await sleep(50);
    if (clients.every((client) => isDeepStrictEqual(crowdOf(client).sort(), crowd.toSorted()))) return;
  }
  throw new Error('A client does not show the recorded enemies.');
}

const [first, ...rest] = ticks;
room.show(first);
await arrived(first); // Joining and the first state are left out, as they are of ours.
const before = written();
for (const crowd of rest) {
  room.show(crowd);
  await sleep(tickMs);
}
await arrived(rest.at(-1));

const extensions = room.clients[0].ref.extensions;
console.log(JSON.stringify({ bytes: (written() - before) / players, patchMs: room.patchRate, extensions }));
process.exit();
