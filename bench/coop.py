"""The bytes of a four-player arena, beside Colyseus's for the same enemies: `python -m bench.coop`."""

import asyncio
import json
import math
import os
import socket
import struct
import tempfile
from contextlib import AsyncExitStack, aclosing
from itertools import product
from pathlib import Path
from statistics import mean

from pydantic_core import to_json

from bench.arena import TICKS_A_SECOND, Page
from bench.battles import CLASSES, HERO, PATHS
from bench.hall import SERVE, report
from vampir_cli import process
from vampir_cli.maintenance import Place
from vampir_cli.rehearsal.server import own_server
from vampir_client.runs import Json
from vampir_common.shell import run_store
from vampir_defence import content
from vampir_defence.contracts.orders import Build, CallWave, Upgrade
from vampir_defence.contracts.saves import Loadout, Sandbox, Save, Setup
from vampir_defence.contracts.terms import TICK
from vampir_defence.rules.numbers import FINE
from vampir_defence.run import Run
from vampir_defence.viewing.enemies import signs_of
from vampir_gateway.runs.players import PLAYER_COOKIE, Players, new_player

SEATS, WAVE, TIERS = range(4), 21, 2
CROWD, TICKS = 130, 100
"""The measuring begins at so many enemies, and lasts so long."""
PEERS = Path(__file__).with_name("peers") / "run"
BYTES_RECEIVED = struct.Struct("128xQ")
"""Its place in Linux's `tcp_info`."""

OF_ENEMIES = ("tick", "born", "march", "health", "signs", "stagger", "died", "leaked")
LONGEST_HEADER = 4
"""Of a WebSocket message under 64 KB."""

Crowd = list[list[int]]


class MeteredPage(Page):
    of_enemies = 0
    """The bytes that it would have had if its frames told of nothing else, as Colyseus's do."""

    def _take(self, frame: Json, whole: bool) -> None:
        super()._take(frame, whole)
        told = {key: value for key, value in frame.items() if key in OF_ENEMIES}
        self.of_enemies += len(to_json({"t": "frame", "frame": told})) + LONGEST_HEADER

    def on_the_wire(self) -> int:
        assert self._socket
        tcp = self._socket.transport.get_extra_info("socket")
        return int(
            *BYTES_RECEIVED.unpack(tcp.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, BYTES_RECEIVED.size))
        )


def defended() -> str:
    """Each player has one tower of each class, beside the road."""
    loaded, loadouts = content.load(), [Loadout(hero=HERO, classes=CLASSES) for _ in SEATS]
    sandbox = Sandbox(gold=10**6, lives=10**6, first_wave=WAVE)
    setup = Setup(
        seed=1, map="arena_four", difficulty="normal", loadouts=loadouts, mode="arena", sandbox=sandbox
    )
    run, ground = Run.begin(loaded, setup), loaded.map[setup.map].terrain
    cells = sorted(ground.buildable, key=lambda cell: min(math.dist(cell, road) for road in ground.road))
    for seat, (place, kind) in product(SEATS, enumerate(CLASSES)):
        at = next(cell for cell in cells if run.apply(seat, Build(tower=kind, at=cell)) is None)
        for _ in range(TIERS):
            run.apply(seat, Upgrade(at=at, path=place % len(PATHS)))
    return run.save()


async def ours(data: Path, save: str) -> tuple[list[Crowd], float, float]:
    """Returns the enemies at each tick, and each page's bytes on the wire and for enemies alone."""
    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(own_server(SERVE, data))
        ports = await stack.enter_async_context(Place(data, False, None, None).opened(existing=True))
        run, party = run_store.new_id(), [new_player() for _ in SEATS]
        record = run_store.RunRecord(game="defence", players=party, control="shared", saved_at=0)
        await ports.store.put(run_store.values_of(run, record, save))
        cookies = [f"{PLAYER_COOKIE}={await Players(ports.store).new_secret(player)}" for player in party]
        pages = [
            await stack.enter_async_context(aclosing(MeteredPage(server.url, run, one))) for one in cookies
        ]

        async def stop() -> tuple[int, int, int]:
            await pages[0].set_pace(paused=True)
            await asyncio.gather(*(page.order("wait") for page in pages))  # Its answer follows every frame.
            return (
                pages[0].tick,
                sum(page.on_the_wire() for page in pages),
                sum(page.of_enemies for page in pages),
            )

        called, *_ = await stop()
        await asyncio.gather(*(page.order("call_wave", wave=WAVE) for page in pages))
        await pages[0].set_pace(4)
        await pages[0].until(lambda: pages[0].enemies >= CROWD)
        first, wire, enemies = await stop()
        await pages[0].set_pace(1)
        await pages[0].until(lambda: pages[0].tick >= first + TICKS)
        last, wire_after, enemies_after = await stop()

    ticks = recorded(save, called, range(first, last + 1))
    if len(ticks[-1]) != pages[0].enemies:
        raise RuntimeError("The recording is not of the run that the pages saw.")
    return ticks, (wire_after - wire) / len(pages), (enemies_after - enemies) / len(pages)


def recorded(save: str, called: int, ticks: range) -> list[Crowd]:
    """The same save, with the same orders at the same tick, is the same run."""
    loaded, crowds = content.load(), []
    run = Run(loaded, Save.model_validate_json(save))
    while run.tick < ticks.stop:
        if run.tick == called:
            for seat in SEATS:
                run.apply(seat, CallWave(wave=WAVE))
        if run.tick in ticks:
            now = run.battle.now
            crowds.append(
                [
                    [
                        one.id,
                        loaded.enemies.index(one.kind),
                        *one.point,
                        -(-one.health // FINE),
                        signs_of(one, now),
                    ]
                    for one in run.battle.enemies
                ]
            )
        run.step()
    return crowds


async def colyseus(ticks: list[Crowd], *options: str) -> float:
    pipe, environment = asyncio.subprocess.PIPE, os.environ | {"PEERS_SCRIPT": "enemies.mjs"}
    node = await asyncio.create_subprocess_exec(PEERS, *options, stdin=pipe, stdout=pipe, env=environment)
    said, _ = await node.communicate(
        json.dumps({"players": len(SEATS), "tickMs": TICK, "ticks": ticks}).encode()
    )
    if node.returncode:
        raise RuntimeError("Colyseus failed. Its error is above.")
    found = json.loads(said.splitlines()[-1])
    if bool(found["extensions"]) != bool(options):
        raise RuntimeError("Colyseus did not compress as it was told.")
    return float(found["bytes"])


async def compare(data: Path) -> None:
    async with asyncio.timeout(60):
        ticks, wire, enemies = await ours(data, defended())
    plain, deflated = await asyncio.gather(colyseus(ticks), colyseus(ticks, "--deflate"))
    seconds = (len(ticks) - 1) / TICKS_A_SECOND
    report("enemies about: least, mean, most", *(of(list(map(len, ticks))) for of in (min, mean, max)))
    rows = {
        "ours": wire,
        "ours, enemies alone": enemies,
        "Colyseus": plain,
        "Colyseus, with deflate": deflated,
    }
    for what, count in rows.items():
        report(
            f"{what}: KB a second to each player, and % of Colyseus's",
            count / seconds / 1000,
            100 * count / plain,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="vampir-bench-") as folder:
        process.run(compare(Path(folder)))
