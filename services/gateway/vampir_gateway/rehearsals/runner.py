"""Plays each rehearsal's bots on one of the gateways, and ends it when its time is up."""

import asyncio
import secrets
import zlib
from contextlib import AsyncExitStack, suppress
from functools import partial
from itertools import islice
from random import Random

from vampir_client.names import bot_names
from vampir_client.run_bot import RunBot
from vampir_common.errors import Unavailable
from vampir_common.shell.clock import now
from vampir_common.shell.logs import log
from vampir_gateway.connection import Connections
from vampir_gateway.context import Gateway
from vampir_gateway.rehearsals import records
from vampir_gateway.rehearsals.bot import Bot
from vampir_gateway.rehearsals.local_client import LocalClient
from vampir_gateway.rehearsals.local_run import LocalRunClient

LOOK_EVERY, LEASE = 1.0, 5.0


async def run_rehearsals(gateway: Gateway) -> None:
    ports, name = gateway.ports, secrets.token_hex(6)
    playing: dict[str, asyncio.Task[None]] = {}
    async with asyncio.TaskGroup() as rehearsals:
        while True:
            await asyncio.sleep(LOOK_EVERY)
            with suppress(Unavailable):
                running = {record.room: record for record in await records.running(ports.store)}
                holders = await ports.store.lease(records.NAMESPACE, running, name, LEASE) if running else {}
                ours = {room for room in running if holders.get(room) == name}
                for room in playing.keys() - ours:
                    playing.pop(room).cancel()
                for room in ours - playing.keys():
                    playing[room] = rehearsals.create_task(_play(gateway, running[room]))
                for room in ours:
                    if playing[room].done() or now() >= running[room].ends_at:
                        await records.end(ports, running[room])


async def _play(gateway: Gateway, record: records.RehearsalRecord) -> None:
    # With no join check: a bot could not pass for a person.
    connections = Connections(gateway.feeds, gateway.runs, gateway.games)
    seed = zlib.crc32(record.secret.encode())
    try:
        games = {game.id: game.bots() for game in gateway.games}
        async with AsyncExitStack() as clients, asyncio.TaskGroup() as bots:
            for place, name in enumerate(islice(bot_names(), record.bots)):
                client = LocalClient(connections, record.room, token=f"{record.secret}{place}")
                clients.push_async_callback(client.aclose)
                bots.create_task(Bot(client, games, name, seed).play())
                for game, of_game in games.items():
                    if of_game.run_player:
                        run_bot = RunBot(client, partial(LocalRunClient, connections), Random())
                        bots.create_task(run_bot.play(game, of_game.run_player))
    except Exception as error:
        # A real game may be on in this process.
        log.error("rehearsal_failed", room=record.room, exc_info=error)
