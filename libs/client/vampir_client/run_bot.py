"""The half of a bot that plays whichever run its view of the room names."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing, suppress
from random import Random

from vampir_client.client import Client
from vampir_client.runs import Json, OnFrame, RunClient
from vampir_common.errors import Unavailable
from vampir_common.games.bots import AnyView, RunPlayer

QUICKEST, SLOWEST = 1.0, 2.5
"""Seconds between two looks at the field."""

OpenRun = Callable[[str, OnFrame, Json], RunClient]


class RunBot:
    def __init__(self, page: Client, open_run: OpenRun, chance: Random) -> None:
        self._page, self._open_run, self._chance = page, open_run, chance
        self.link: RunClient | None = None
        self.answers: list[str | None] = []

    async def play(self, game: str, new_player: Callable[[Random], RunPlayer]) -> None:
        """Until the page is turned away."""

        def run_in(view: AnyView) -> str | None:
            playing = view["room"]["game"] == game and view["phase"]["name"] != "final"
            return view["run"]["id"] if playing and "run" in view else None

        while not self._page.turned_away:
            with suppress(Unavailable):
                run = run_in(await self._page.until(run_in))
                if run is None:
                    continue
                player = await asyncio.to_thread(new_player, self._chance)
                credentials = {"room": self._page.hello.room, "token": self._page.token}
                self.link = self._open_run(run, player.see, credentials)
                async with aclosing(self.link), asyncio.TaskGroup() as tasks:
                    acting = tasks.create_task(self._act(self.link, player))
                    while run_in(self._page.view) == run and not self._page.turned_away:
                        with suppress(Unavailable):
                            await self._page.until(lambda view, run=run: run_in(view) != run)  # type: ignore[misc]
                    acting.cancel()

    async def _act(self, link: RunClient, player: RunPlayer) -> None:
        await link.until(lambda: link.wholes)
        while link.seat >= 0:
            await asyncio.sleep(self._chance.uniform(QUICKEST, SLOWEST))
            for order in () if link.pace.get("paused") else player.orders(link.seat):
                if order.batched:
                    await link.steer(**order.model_dump(mode="json"))
                else:
                    self.answers.append(await link.order(**order.model_dump(mode="json")))
