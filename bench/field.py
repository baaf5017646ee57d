"""Times the tower defence's page in Chromium, with 18 top-tier towers and some 150 enemies."""

import asyncio
import shutil
import tempfile
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from typing import Any

from playwright.async_api import Browser, CDPSession, Page, async_playwright

from bench.hall import Laptop, laptop, report
from vampir_cli import process
from vampir_client.runs import Json, RunClient

CLASSES = ["wizard", "ranger", "artificer", "druid", "necromancer", "sorcerer"]
SETUP = {
    "map": "demon_hall",
    "difficulty": "nightmare",
    "hero": "storm_seer",
    "classes": CLASSES,
    "sandbox": {"gold": 10**7, "lives": 10**6, "first_wave": 151},
}
CROWD = 140
"""More are still coming then."""
SCREENS: dict[str, dict[str, Any]] = {
    "phone": {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3, "has_touch": True},
    "desktop": {"viewport": {"width": 1440, "height": 900}},
}
WARM_UP = 240
"""Frames, in which the towers' pictures are baked."""
SPAN = 4
"""Seconds."""
COUNTERS = ("Timestamp", "ScriptDuration", "TaskDuration")
COUNT_FRAMES = "window.drawn = 0; (function count() { drawn++; requestAnimationFrame(count); })()"


class Battle:
    """A run that is played from here, while a page looks on."""

    def __init__(self, at: Laptop, run: str, setup: Json) -> None:
        self.at, self.run, self.setup = at, run, setup
        self.enemies = self.wave = 0
        self.client = RunClient(at.host.url, run, {"Cookie": at.host.cookie}, self._hear)

    async def fortify(self) -> None:
        maps = (await self.at.host.http.get("defence/catalogue")).json()["maps"]
        site = next(one for one in maps if one["id"] == self.setup["map"])
        for index, cell in enumerate(site["buildable"][:: len(site["buildable"]) // 18][:18]):
            await self.client.order("build", tower=self.setup["classes"][index % 6], at=cell)
            for _ in range(4):
                await self.client.order("upgrade", at=cell, path=index // 6)

    async def gather(self, enemies: int) -> None:
        await self.client.set_pace(3)
        while self.enemies < enemies:
            await self.client.order("call_wave", wave=self.wave + 1)
            await asyncio.sleep(0.1)
        await self.client.set_pace(1)

    async def show(self, page: Page) -> None:
        url = self.at.host.url
        await page.context.add_cookies(
            [{"name": name, "value": value, "url": url} for name, value in self.at.host.http.cookies.items()]
        )
        await page.goto(f"{url}/defence#/battle/{self.run}")
        await page.wait_for_selector("[data-renderer]")

    def _hear(self, frame: Json, whole: bool) -> None:
        gone = len(frame.get("died", []) + frame.get("leaked", [])) // 2
        self.enemies = (0 if whole else self.enemies) + len(frame.get("born", [])) // 5 - gone
        self.wave = frame.get("scene", {}).get("run", {}).get("wave", self.wave)


@asynccontextmanager
async def battle(at: Laptop, setup: Json) -> AsyncIterator[Battle]:
    card = (await at.host.http.post("defence/runs", json=setup)).raise_for_status().json()
    one = Battle(at, card["id"], setup)
    async with aclosing(one.client):
        await one.client.until(lambda: one.client.wholes)
        yield one


async def _counters(page: Page, tools: CDPSession) -> list[float]:
    metrics = {one["name"]: one["value"] for one in (await tools.send("Performance.getMetrics"))["metrics"]}
    return [await page.evaluate("drawn"), *(metrics[name] for name in COUNTERS)]


async def _measure(at: Laptop, browser: Browser, screen: str, slowed: int) -> None:
    async with battle(at, SETUP) as one, await browser.new_context(**SCREENS[screen]) as context:
        await one.fortify()
        await one.show(page := await context.new_page())
        await page.evaluate(COUNT_FRAMES)
        await page.wait_for_function(f"() => drawn > {WARM_UP}", timeout=0)
        tools = await context.new_cdp_session(page)
        # The thread's own time, which other work on the machine does not lengthen.
        await tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        await one.gather(CROWD)
        await tools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        before, enemies = await _counters(page, tools), one.enemies
        await asyncio.sleep(SPAN)
        frames, seconds, script, task = (
            b - a for a, b in zip(before, await _counters(page, tools), strict=True)
        )
        renderer = await page.get_attribute("[data-renderer]", "data-renderer")
        figures = (enemies + one.enemies) / 2, frames / seconds, 1000 * script / frames, 1000 * task / frames
        report(f"{screen}, {renderer}, CPU / {slowed}", *figures)


async def main(data: Path) -> None:
    print("| | enemies | frames a second | script, ms a frame | main thread, ms a frame |")
    async with laptop(data) as at, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for screen in SCREENS:
            for slowed in (1, 4):
                await _measure(at, browser, screen, slowed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="vampir-bench-") as folder:
        process.run(main(Path(folder)))
