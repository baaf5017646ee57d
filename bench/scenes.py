"""Times what the peers' round leaves out, through sockets, HTTP and Chromium. Takes names of scenes."""

import asyncio
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, aclosing
from pathlib import Path
from statistics import median
from typing import Any, cast

from playwright.async_api import async_playwright
from websockets.asyncio.client import connect

from bench.hall import SERVE, Hall, Laptop, hall, laptop, report, timed
from bench.quiz import kinds, quiz
from vampir_cli import process
from vampir_cli.rehearsal.game import Rehearsal
from vampir_cli.rehearsal.server import own_server
from vampir_client.sockets import SocketClient
from vampir_common.contracts.room import commands as room
from vampir_common.games.bots import Script
from vampir_werewolf.bots.targets import open_targets
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import Ballot
from vampir_werewolf.contracts.views import PlayView

SIZES = [(1, 10), (1, 200), (10, 200)]
"""Rooms, and phones in each."""
BALLOTS: list[Ballot] = ["hang", "spare"]
SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 90_000}


async def play(data: Path) -> None:
    columns = []
    async with laptop(data) as at:
        for rooms, size in SIZES:
            async with AsyncExitStack() as stack:
                singles = [await stack.enter_async_context(hall(at, size)) for _ in range(rooms)]
                column = {"night, from its close to the last phone, ms": await _nights(singles)}
                column |= await _trials(at, singles, "trial")
                column["everyone reconnects at once, ms"] = await timed(
                    asyncio.gather(*map(_reconnect, singles))
                )
            async with AsyncExitStack() as stack:
                tables = [
                    await stack.enter_async_context(hall(at, size, max(3, size // 10))) for _ in range(rooms)
                ]
                columns.append(column | await _trials(at, tables, "group trial"))
    for what in columns[0]:
        report(what, *(column[what] for column in columns))


async def _nights(halls: list[Hall]) -> float:
    for phone in (phone for one in halls for phone in one.voters()):
        targets = open_targets(cast(PlayView, phone.view))
        await phone.do(commands.Pick(target="pass" if "pack" in phone.view or not targets else targets[-1]))
    await asyncio.gather(*(one.begin_extra_time() for one in halls))
    took = await timed(asyncio.gather(*(one.end_night() for one in halls)))
    await asyncio.gather(*(one.order(commands.ClosePhase(), commands.ClosePhase()) for one in halls))
    return took


async def _trials(at: Laptop, halls: list[Hall], name: str) -> dict[str, float]:
    await asyncio.gather(*(one.open_trial() for one in halls))
    storms = [
        await timed(asyncio.gather(*(one.vote(BALLOTS[turn % 2]) for one in halls))) for turn in range(5)
    ]
    voters, cpu = halls[0].voters(), at.cpu_ms()
    votes = [
        (voters[n % len(voters)], commands.Vote(ballot=BALLOTS[(1 + n // len(voters)) % 2]))
        for n in range(200)
    ]
    singly = [await timed(voter.do(vote)) for voter, vote in votes]
    return {
        f"{name}: everyone votes at once, ms": median(storms),
        f"{name}: one vote, ms": median(singly),
        f"{name}: server CPU for one vote, ms": (at.cpu_ms() - cpu) / len(votes),
    }


async def _reconnect(one: Hall) -> None:
    again = [SocketClient(one.host.url, one.card.id, "player", token=phone.token) for phone in one.phones]
    one.phones += again
    for phone in again:
        await phone.until(bool)


async def long_games(data: Path) -> None:
    columns = []
    for rounds in (10, 100, 1000):
        async with laptop(data / str(rounds)) as at:
            async with hall(at, 200) as one:
                for _ in range(rounds):
                    await one.open_trial()
                    await one.vote("spare")
                    await one.order(*[commands.ClosePhase()] * 3)
                await one.begin_extra_time()
                phase = await timed(one.end_night())
                at.server.process.kill()
            await at.server.process.wait()
            async with own_server(SERVE, data / str(rounds), int(at.host.url.rpartition(":")[2])):
                await at.host.http.get("session")
                async with aclosing(
                    SocketClient(at.host.url, one.card.id, "desk", cookie=at.host.cookie)
                ) as desk:
                    recovery = await timed(desk.until(bool))
                    await desk.do(room.EndEarly())
                    results = (
                        at.host.finished(desk.view["final"]["game"], what) for what in ("standings", "story")
                    )
                    columns.append([phase, recovery, *await asyncio.gather(*map(timed, results))])
    names = [
        "a phase change",
        "the room is back after kill -9 and a restart",
        "standings are served",
        "the story is served",
    ]
    for name, *figures in zip(names, *columns, strict=True):
        report(f"{name}, ms", *figures)


async def stalled_disk(data: Path) -> None:
    """Has strace hold one sync in 40 for 300 ms, while a hall votes and a page asks for the time."""
    async with laptop(data) as at, hall(at, 200) as one:
        await one.open_trial()
        stalling = (
            "-f -o /dev/null -e trace=fsync,fdatasync -e inject=fsync,fdatasync:delay_enter=300ms:when=40+40"
        )
        strace = await asyncio.create_subprocess_exec(
            "strace", *stalling.split(), f"--attach={at.server.process.pid}", stderr=asyncio.subprocess.PIPE
        )
        assert strace.stderr
        await strace.stderr.readline()
        votes, pings = list[float](), list[float]()

        async def vote() -> None:
            for ballot in BALLOTS:
                votes.extend([await timed(voter.do(commands.Vote(ballot=ballot))) for voter in one.voters()])

        async with connect(f"{at.host.url.replace('http', 'ws', 1)}/api/socket") as page:
            voting = asyncio.create_task(vote())
            while not voting.done():
                await page.send('{"t": "ping"}')
                pings.append(await timed(page.recv()))
                await asyncio.sleep(0.06)
        strace.terminate()
        await asyncio.gather(voting, strace.wait())
    report("the slowest vote, and the slowest ping, ms", max(votes), max(pings))


async def start_up(data: Path) -> None:
    starts = []
    for attempt in range(5):
        began = time.perf_counter()
        async with own_server(SERVE, data / str(attempt)):
            starts.append(1000 * (time.perf_counter() - began))
    report("start-up to the QR code, ms", median(starts))


async def first_load(data: Path) -> None:
    async with laptop(data) as at, async_playwright() as playwright:
        card, loads = await at.host.open_room(10), []
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(5):
            page = await browser.new_page(viewport={"width": 390, "height": 844})
            tools = await page.context.new_cdp_session(page)
            await tools.send("Network.emulateNetworkConditions", SLOW_4G)
            await tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            loads.append(
                await timed(page.goto(card.join_url, wait_until="commit"))
                + await timed(page.wait_for_selector("input"))
            )
            await page.close()
    report("scan to the join form on a slow phone, ms", median(loads))


async def many_games(data: Path) -> None:
    async with laptop(data) as at:
        memory = []
        for game in range(1, 501):
            async with aclosing(
                Rehearsal(at.host, await at.host.open_room(30), Script(30, seed=game))
            ) as rehearsal:
                await rehearsal.play()
            if game % 100 == 0:
                memory.append(at.memory_mb())
    report("memory after each 100 games of 30, MB", *memory)


SCENES: dict[str, Callable[[Path], Coroutine[Any, Any, None]]] = {
    scene.__name__: scene
    for scene in (play, quiz, kinds, long_games, stalled_disk, start_up, first_load, many_games)
}

if __name__ == "__main__":
    for chosen in sys.argv[1:] or SCENES:
        print(f"\n{chosen}")
        with tempfile.TemporaryDirectory(prefix="vampir-bench-") as folder:
            process.run(SCENES[chosen](Path(folder)))
