"""Times the arena: `python -m bench.arena [many_runs] [bandwidth] [recovery] [cluster_recovery]`."""

import asyncio
import json
import os
import signal
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from pathlib import Path
from statistics import mean
from typing import Any

import httpx

from bench.battles import CLASSES, HERO, MAP, crowded, fortified
from bench.hall import SERVE, Laptop, laptop, report, timed
from vampir_cli import process
from vampir_cli.maintenance import Place
from vampir_cli.rehearsal.server import own_server
from vampir_client.runs import Json, RunClient
from vampir_common.shell.run_store import SAVES
from vampir_defence.contracts.saves import Save
from vampir_defence.contracts.terms import TICK

RUNS = 100
TICKS_A_SECOND = 1000 / TICK


class Page(RunClient):
    """Counts the enemies about, and calls each wave as soon as it may."""

    def __init__(self, url: str, run: str, cookie: str) -> None:
        super().__init__(url, run, {"Cookie": cookie}, self._take)
        self.enemies = self.wave = 0
        self._may_call = False

    async def keep_calling(self) -> None:
        while True:
            await self.until(lambda: self._may_call)
            self._may_call = False
            await self.order("call_wave", wave=self.wave + 1)

    def _take(self, frame: Json, whole: bool) -> None:
        gone = (len(frame.get("died", [])) + len(frame.get("leaked", []))) // 2
        self.enemies = (0 if whole else self.enemies - gone) + len(frame.get("born", [])) // 5
        scene = frame.get("scene", {})
        self.wave = scene.get("run", {}).get("wave", self.wave)
        if "call" in scene:
            self._may_call = scene["call"]["denial"] is None


@asynccontextmanager
async def playing(url: str, data: Path, saves: Sequence[Save]) -> AsyncIterator[list[Page]]:
    """Each save takes the place of a new run's first, which spares thousands of purchases."""
    wanted = {"map": MAP, "difficulty": "normal", "hero": HERO, "classes": CLASSES, "sandbox": {}}
    async with AsyncExitStack() as stack:
        ports = await stack.enter_async_context(Place(data, False, None, None).opened(existing=True))
        http = await stack.enter_async_context(httpx.AsyncClient(trust_env=False, timeout=30))
        started = []
        for save in saves:
            http.cookies.clear()
            answer = (await http.post(f"{url}/api/defence/runs", json=wanted)).raise_for_status()
            await ports.store.put({(SAVES, answer.json()["id"]): save.model_dump_json()})
            started.append((answer.json()["id"], answer.headers["set-cookie"].partition(";")[0]))
        pages = [await stack.enter_async_context(aclosing(Page(url, *one))) for one in started]
        for page in pages:
            stack.callback(asyncio.create_task(page.keep_calling()).cancel)
        await asyncio.gather(*(page.set_pace() for page in pages))
        yield pages


async def many_runs(data: Path) -> None:
    async with laptop(data) as at, playing(at.server.url, data, fortified(RUNS)) as pages:
        await _at_speed(pages, 4)
        await asyncio.sleep(4)
        columns = [await _column(at, pages, speed, seconds) for speed, seconds in ((1, 10), (4, 5))]
    for what in columns[0]:
        report(f"{RUNS} runs at 1x and 4x: {what}", *(column[what] for column in columns))


async def _at_speed(pages: list[Page], speed: int) -> None:
    await asyncio.gather(*(page.set_pace(speed) for page in pages))


async def _column(at: Laptop, pages: list[Page], speed: int, seconds: int) -> dict[str, float]:
    await _at_speed(pages, speed)
    before, cpu, began = [page.tick for page in pages], at.cpu_ms(), time.perf_counter()
    enemies, waits = [], []
    for second in range(seconds):
        enemies.append(mean(page.enemies for page in pages))
        waits.append(await timed(pages[second].order("aim", priority="first")))
        await asyncio.sleep(1)
    took, cpu = time.perf_counter() - began, at.cpu_ms() - cpu
    played = [page.tick - was for page, was in zip(pages, before, strict=True)]
    due = took * speed * TICKS_A_SECOND
    return {
        "ticks played of those due, %": 100 * mean(played) / due,
        "in the worst run, %": 100 * min(played) / due,
        "enemies about in each": mean(enemies),
        "server CPU, % of a core": cpu / took / 10,
        "server CPU for a tick, µs": 1000 * cpu / sum(played),
        "from an order to its answer at worst, ms": max(waits),
        "server memory, MB": at.memory_mb(),
    }


async def bandwidth(data: Path) -> None:
    """As the crowd grows from 125 enemies to 175."""

    async def measure(page: Page, speed: int) -> float:
        await page.set_pace(4)
        await page.until(lambda: page.enemies >= 125)
        await page.set_pace(speed)
        received, tick = page.received, page.tick
        await page.until(lambda: page.enemies >= 175 or page.tick > tick + 80)
        return (page.received - received) / (page.tick - tick) * speed * TICKS_A_SECOND / 1000

    async with (
        laptop(data) as at,
        playing(at.server.url, data, [crowded()] * 2) as pages,
        asyncio.timeout(28),
    ):
        rates = await asyncio.gather(*map(measure, pages, (1, 4)))
    report("to one player with 150 enemies about, at 1x and 4x, KB a second", *rates)


async def recovery(data: Path) -> None:
    async with AsyncExitStack() as stack:
        at: Laptop = await stack.enter_async_context(laptop(data))
        server, port = at.server, int(at.server.url.rpartition(":")[2])
        (page,) = await stack.enter_async_context(playing(server.url, data, fortified(1)))
        await _into_the_wave(page)

        async def restart() -> None:
            nonlocal server
            server.process.kill()
            await server.process.wait()
            server = await stack.enter_async_context(own_server(SERVE, data, port))

        report("a laptop killed and started again, ms", *[await _outage(page, restart) for _ in range(3)])
        report("the last one's CPU until then, ms", Laptop(server, at.host).cpu_ms())


async def cluster_recovery(data: Path) -> None:
    with tempfile.NamedTemporaryFile() as log:

        def kill(service: str) -> Callable[[], Coroutine[Any, Any, None]]:
            async def act() -> None:
                lines = map(
                    json.loads, await asyncio.to_thread(lambda: Path(log.name).read_text().splitlines())
                )
                started = [
                    one for one in lines if one["event"] == "process_started" and one["name"] == service
                ]
                os.kill(started[-1]["pid"], signal.SIGKILL)

            return act

        async with (
            own_server(["cluster", "--apart"], data, log=log) as server,
            playing(server.url, data, fortified(1)) as (page,),
        ):
            await _into_the_wave(page)
            for service in ("arena", "gateway"):
                report(
                    f"the only {service} killed, ms", *[await _outage(page, kill(service)) for _ in range(2)]
                )


async def _into_the_wave(page: Page) -> None:
    await page.set_pace(4)
    await asyncio.sleep(5)


async def _outage(page: Page, kill: Callable[[], Coroutine[Any, Any, None]]) -> float:
    """From the kill until the run moves again on the page."""
    wholes, began = page.wholes, time.perf_counter()
    await kill()
    async with asyncio.timeout(20):
        await page.until(lambda: page.wholes > wholes)
        tick = page.tick
        await page.until(lambda: page.tick > tick)
    return 1000 * (time.perf_counter() - began)


SCENES = {scene.__name__: scene for scene in (many_runs, bandwidth, recovery, cluster_recovery)}

if __name__ == "__main__":
    for chosen in sys.argv[1:] or SCENES:
        print(f"\n{chosen}")
        with tempfile.TemporaryDirectory(prefix="vampir-bench-") as folder:
            process.run(SCENES[chosen](Path(folder)))
