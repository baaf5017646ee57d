"""A room of player bots, taken from the lobby to the story by a moderator bot."""

import asyncio
import secrets
from collections.abc import Callable
from itertools import islice
from random import Random
from typing import Any

from vampir_cli.games import registry
from vampir_client.host import HostClient
from vampir_client.names import bot_names
from vampir_client.run_bot import RunBot
from vampir_client.runs import Json, OnFrame, RunClient
from vampir_client.sockets import SocketClient
from vampir_common.contracts.http import RoomCard
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands as room
from vampir_common.games.bots import AnyView, Script, by_name


class Rehearsal:
    def __init__(
        self,
        host: HostClient,
        card: RoomCard,
        script: Script,
        page: Callable[..., SocketClient] = SocketClient,
    ) -> None:
        self._host, self._script = host, script
        self.seed = secrets.randbelow(1_000_000) if script.seed is None else script.seed
        self.desk = page(host.url, card.id, "desk", cookie=host.cookie)
        self.stage = page(host.url, card.id, "stage")
        self.phones = {
            name: page(host.url, card.id, "player") for name in islice(bot_names(), script.players)
        }
        self._bots = registry()[script.game].bots()
        self.moderator = self._bots.moderator(self.desk, script, Random(self.seed))
        self.run_bots: list[RunBot] = []
        self._playing_runs: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        await self._gather()
        if self.desk.view["room"]["game"] != self._script.game:
            await self.moderator.order(room.ChooseGame(game=self._script.game))
        await self.moderator.prepare()
        if new_player := self._bots.run_player:
            self.run_bots = [
                RunBot(page, self._open_run, Random(f"{self.seed} {name}"))
                for name, page in self.phones.items()
            ]
            self._playing_runs = [
                asyncio.create_task(bot.play(self._script.game, new_player)) for bot in self.run_bots
            ]
        await self.moderator.order(room.Start())

    async def play(self, watch: Callable[[AnyView], None] = lambda _: None) -> dict[str, Any]:
        await self.start()
        while (phase := self.desk.view["phase"])["name"] != "final":
            watch(await self.stage.until(lambda view: view["phase"]["id"] >= phase["id"]))
            # Three ties pause a vote, and so does an outage.
            if (clock := self.desk.view.get("clock")) and clock["deadline"] is None:
                await self.moderator.order(room.Pause(paused=False), phase["id"])
            await asyncio.gather(*(self._act(name, phase["id"]) for name in self.phones))
            await self._linger()
            # A short phase may have closed by itself.
            if self.desk.view["phase"]["id"] == phase["id"]:
                await self.moderator.move_on(self.desk.view)

        game = self.desk.view["show"]["game"] or ""
        standings = await self._host.finished(game, "standings")
        refusals = [refusal for page in self.phones.values() for refusal in page.refusals]
        return (
            {
                "players": len(self.phones),
                "rounds": phase["round"],
                "refused": len(refusals),
                "scored_seats": self.moderator.scored_seats(standings),
                "seed": self.seed,
            }
            | self._orders(len(refusals))
            | self.moderator.result(await self._host.finished(game, "story"))
        )

    async def aclose(self) -> None:
        for task in self._playing_runs:
            task.cancel()
        await asyncio.gather(*self._playing_runs, return_exceptions=True)
        await asyncio.gather(*(page.aclose() for page in [self.desk, self.stage, *self.phones.values()]))

    def _open_run(self, run: str, on_frame: OnFrame, credentials: Json) -> RunClient:
        return RunClient(self._host.url, run, {}, on_frame, credentials)

    def _orders(self, refused_by_room: int) -> dict[str, int]:
        """An order that the game's rules deny, as one just after the end, is no refusal by the server."""
        for task in self._playing_runs:
            if task.done():
                task.result()
        if not self.run_bots:
            return {}
        answers = [answer for bot in self.run_bots for answer in bot.answers]
        refused = sum(answer in set(Refusal) for answer in answers)
        shut_out = sum(not (bot.link and bot.link.wholes) for bot in self.run_bots)
        return {
            "refused": refused_by_room + refused + shut_out,
            "orders": answers.count(None),
            "denied": len(answers) - answers.count(None) - refused,
        }

    async def _gather(self) -> None:
        await asyncio.gather(*(page.do(room.Join(name=name)) for name, page in self.phones.items()))
        if groups := self._script.groups:
            await self.moderator.order(room.SetSeating(seating="groups", expected_groups=max(groups, 3)))
            await self.moderator.order(
                room.MakeGroups(names=[f"Masa {number + 1}" for number in range(groups)])
            )
            tables = by_name(self.desk.view["seats"])
            pages = enumerate(self.phones.values())
            await asyncio.gather(
                *(page.do(room.JoinGroup(seat=tables[place % groups])) for place, page in pages)
            )
        await self.desk.until(
            lambda view: sum(seat["size"] for seat in view.get("seats", {}).values()) == len(self.phones)
        )

    async def _act(self, name: str, phase: int) -> None:
        page = self.phones[name]
        view = await page.until(lambda view: view["phase"]["id"] >= phase)
        prompts = set()
        # One move may lead to another in the same phase.
        while view["phase"]["id"] == phase and (prompt := self._bots.prompt(view)) not in prompts:
            prompts.add(prompt)
            # Drawn anew for each move, so that one missed in a phase that closed early changes no later one.
            chance = Random(f"{self.seed} {name} {phase} {prompt}")
            if command := self._bots.move(view, chance, self.seed):
                await page.do(command)
            view = page.view

    async def _linger(self) -> None:
        await asyncio.sleep(self._script.pace)
