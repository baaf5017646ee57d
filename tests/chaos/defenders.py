"""Players of the tower defence, alone and together, who buy and fight through every fault."""

import asyncio
from contextlib import AsyncExitStack, aclosing
from itertools import cycle

import httpx

from tests.chaos.ledger import Ledger
from tests.defender import CLASSES, Page, gather, player, start_match
from tests.waiting import eventually

PARTIES = (1, 1, 2, 3)
GIVE_UP_AT = 8
"""Waves. Their towers would not hold much longer."""


class Defender(Page):
    """Moves to the other gateway whenever it has to connect again, and notes all that it is told."""

    def __init__(self, gateways, run, cookie):
        self._gateways, self.ledger, self.report, self.answered = cycle(gateways), Ledger(), None, 0
        super().__init__(None, run, {"Cookie": cookie})

    url = property(lambda self: next(self._gateways), lambda *_: None)

    async def play(self, chance, hurrying):
        await self.until(lambda: self.players)
        await self.set_pace(4)
        while self.run["result"] == "playing" and self.run["cleared"] < (1 if hurrying() else GIVE_UP_AT):
            await self._trade(chance)
            if self.run["wave"] == self.run["cleared"]:
                await self.order("call_wave", wave=self.run["wave"] + 1)
            if self.pace["paused"]:
                await self.set_pace(4)
            await asyncio.sleep(chance.uniform(0, 0.2))
        # A connection that comes back takes a player's leaving back with it.
        while not self.report:
            await self.order("give_up")
            await asyncio.sleep(0.2)

    async def _trade(self, chance):
        """A move and a book cost gold each time, so one that is applied twice shows in the sums."""
        own = [tower for tower in self.towers.values() if tower["player"] == self.seat]
        if len(own) < 4:
            kind, at = CLASSES[len(own)], self.free_cell()
            cost = self.players[str(self.seat)]["shop"][kind]["cost"]
            if self.gold >= cost and await self._buy("building", cost, "build", tower=kind, at=at):
                self.ledger.towers += 1
                return
        if own:
            tower = chance.choice(own)
            if chance.random() < 0.5:
                book = chance.choice(list(tower["book_offers"]))
                await self._buy(
                    "books", tower["book_offers"][book]["cost"], "buy_book", at=tower["at"], book=book
                )
            else:
                await self._buy("moves", tower["move_cost"], "move", at=tower["at"], to=self.free_cell())

    async def _buy(self, cause, cost, order, **fields):
        bought = await self.order(order, **fields) is None
        self.ledger.acknowledged += 1
        self.ledger.spent[cause] += cost * bought
        return bought

    async def _request(self, frame):
        refusal = await super()._request(frame)
        self.answered = self.n
        return refusal

    def _take(self, frame, whole):
        super()._take(frame, whole)
        self.report = frame.get("scene", {}).get("report", self.report)


class Defenders:
    def __init__(self, gateways, chance):
        self._gateways, self._chance = gateways, chance
        self.playing, self.finished, self.hurrying = set(), [], False

    async def keep_playing(self):
        async with asyncio.TaskGroup() as parties:
            for size in PARTIES:
                parties.create_task(self._party(size))

    async def probe(self):
        """Returns once every run has answered a page that asks now."""
        await asyncio.gather(*(self._answered(page) for page in list(self.playing)))

    async def _answered(self, page):
        sent = page.n  # That one may have been answered before the fault.
        await eventually(lambda: page not in self.playing or page.answered > sent, seconds=90)

    async def _party(self, size):
        while not self.hurrying:
            try:
                run, cookies = await self._begin(size)
            except (httpx.HTTPError, TypeError):  # A refusal is a string, where a lobby was expected.
                await asyncio.sleep(0.5)
                continue
            async with AsyncExitStack() as stack:
                pages = [
                    await stack.enter_async_context(aclosing(Defender(self._shuffled(), run, cookie)))
                    for cookie in cookies
                ]
                self.playing.update(pages)
                await asyncio.gather(*(page.play(self._chance, lambda: self.hurrying) for page in pages))
                self.playing.difference_update(pages)
                self.finished += pages

    async def _begin(self, size):
        async with AsyncExitStack() as stack:
            party = [await stack.enter_async_context(player(self._shuffled()[0])) for _ in range(size)]
            if size == 1:
                run = await party[0].start(sandbox={"gold": 20_000, "lives": 10_000})
            else:
                await gather(*party)
                run = await start_match(party[0])
            return run, [one.client.cookie for one in party]

    def _shuffled(self):
        return self._chance.sample(self._gateways, len(self._gateways))
