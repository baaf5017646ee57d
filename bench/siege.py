"""Times a siege of 200 at 25 tables in a middle wave, and a vote beside it: `python -m bench.siege`."""

import asyncio
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import aclosing
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

from bench.hall import Hall, hall, laptop, report, timed
from vampir_cli import process
from vampir_client.names import bot_names
from vampir_client.run_bot import RunBot
from vampir_client.runs import RunClient
from vampir_client.sockets import SocketClient
from vampir_common.contracts.room import commands as room
from vampir_defence.siege.bots.player import Defender
from vampir_defence.siege.contracts.commands import ConfigureSiege, NextWave
from vampir_defence.siege.contracts.terms import GAME, SiegeRules
from vampir_werewolf.contracts.commands import Vote

GUESTS, TABLES, VILLAGE = 200, 25, 20
RULES = SiegeRules(minutes=20)
WAVE = 13
BUILDING, MARCHING_IN, MEASURED = 7, 3, 15
"""Seconds."""
VOTE_EVERY = 0.055
"""Just within the pace that a gateway allows one phone."""


class Phone(SocketClient):
    received = 0

    def receive(self, data: bytes | str) -> None:
        self.received += len(data)
        super().receive(data)


async def seat_before_the_wave(siege: Hall, phones: list[Phone]) -> None:
    """Tables that open late get the gold of the waves that they missed, which spares playing those."""
    opener = siege.phones[0]
    await opener.do(room.Join(name="Opener"))
    await siege.order(
        room.SetSeating(seating="groups", expected_groups=TABLES),
        room.ChooseGame(game=GAME),
        ConfigureSiege(rules=RULES),
        room.Start(),
        room.Kick(member=opener.view["me"]["id"]),
        *[NextWave()] * (WAVE - 1),
        room.AddTime(seconds=60),
        room.MakeGroups(names=[f"Masa {number}" for number in range(TABLES)]),
    )
    await asyncio.gather(
        *(one.do(room.Join(name=name)) for one, name in zip(phones, bot_names(), strict=False))
    )
    tables = [seat for seat, row in siege.desk.view["seats"].items() if row["name"].startswith("Masa")]
    await asyncio.gather(*(one.do(room.JoinGroup(seat=seat)) for one, seat in zip(phones, cycle(tables))))


def vote(url: str, village: str, token: str, seconds: float) -> list[float]:
    """In a process of its own, so that the bots' work is not timed with the server's."""

    async def keep_voting() -> list[float]:
        async with aclosing(SocketClient(url, village, "player", token=token)) as phone:
            await phone.until(bool)
            waits, end = [], time.monotonic() + seconds
            for ballot in cycle((Vote(ballot="hang"), Vote(ballot="spare"))):
                if time.monotonic() >= end:
                    break
                waits.append(await timed(phone.do(ballot)))
                await asyncio.sleep(VOTE_EVERY)
            if phone.refusals:
                raise RuntimeError(f"A vote was refused: {phone.refusals[0]}")
            return waits

    return process.run(keep_voting())


async def main(data: Path, voter: ProcessPoolExecutor) -> None:
    async with laptop(data) as at, hall(at, VILLAGE) as village:
        await village.open_trial()
        url, card = at.server.url, await at.host.open_room(GUESTS + 1)
        ballot_box = (url, village.card.id, village.voters()[0].token)
        warming = asyncio.wrap_future(voter.submit(vote, *ballot_box, 0))
        async with aclosing(Hall(at.host, card, 1)) as siege, asyncio.TaskGroup() as tasks:
            phones = [Phone(url, card.id, "player") for _ in range(GUESTS)]
            await seat_before_the_wave(siege, phones)
            siege.phones += phones
            bots = [
                RunBot(
                    one, lambda run, see, credentials: RunClient(url, run, {}, see, credentials), Random(seed)
                )
                for seed, one in enumerate(phones)
            ]
            playing = [tasks.create_task(bot.play(GAME, Defender)) for bot in bots]
            await asyncio.gather(warming, *(one.until(lambda view: "run" in view) for one in phones))
            await asyncio.sleep(BUILDING)
            await siege.order(NextWave())
            await asyncio.sleep(MARCHING_IN)

            links = [bot.link for bot in bots if bot.link]
            before = [
                (one.received + link.received, link.tick) for one, link in zip(phones, links, strict=True)
            ]
            cpu, began, enemies = at.cpu_ms(), time.perf_counter(), list[int]()
            voting = asyncio.wrap_future(voter.submit(vote, *ballot_box, MEASURED))
            while not (await asyncio.wait([voting], timeout=1))[0]:
                enemies += (table["enemies"] for table in siege.stage.view["tables"].values())
            cpu, took = at.cpu_ms() - cpu, time.perf_counter() - began
            after = [
                (one.received + link.received, link.tick) for one, link in zip(phones, links, strict=True)
            ]
            for task in playing:
                task.cancel()

    rates = [(now[0] - was[0]) / took for was, now in zip(before, after, strict=True)]
    report("Purchases at a table", sum(bot.answers.count(None) for bot in bots) / TABLES)
    report("Enemies about at a table", mean(enemies))
    report(
        "Ticks a second, of 10", mean(now[1] - was[1] for was, now in zip(before, after, strict=True)) / took
    )
    report("Server CPU, % of a core", cpu / took / 10)
    report("Bytes a second to a phone, mean and most", mean(rates), max(rates))
    report(
        "A vote in another room, median and p99, ms",
        median(voting.result()),
        quantiles(voting.result(), n=100)[-1],
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as pool:
        process.run(main(Path(folder), pool))
