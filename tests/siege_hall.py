"""A siege in a room on a real server, at the tables A and B."""

from contextlib import AsyncExitStack, aclosing, asynccontextmanager

from tests.defender import Page
from vampir_common.contracts.room import commands as room


class Siege:
    def __init__(self, hall):
        self.hall, self._stack = hall, AsyncExitStack()

    async def aclose(self):
        await self._stack.aclose()

    async def run_of(self, name):
        return (await self.hall.phones[name].until(lambda view: "run" in view))["run"]["id"]

    async def knock(self, run, token=None, room=None):
        """Returns a page that shows the run, or has been refused."""
        page = Page(self.hall.host.url, run, {}, {"room": room or self.hall.card.id, "token": token})
        await self._stack.enter_async_context(aclosing(page))
        await page.until(lambda: page.wholes or page.refusal)
        return page

    async def open(self, name):
        return await self.knock(await self.run_of(name), self.hall.phones[name].token)

    async def finish(self):
        """Returns the recap's cards by kind."""
        await self.hall.order(room.EndEarly())
        game = (await self.hall.desk.until(lambda view: "game" in view))["game"]
        story = await self.hall.host.finished(game, "story")
        return {beat["card"]["kind"]: beat["card"] for beat in story["beats"]}


@asynccontextmanager
async def in_the_primer(hall):
    await hall.make_groups({"A": ["Ali", "Ayşe"], "B": ["Banu"]})
    await hall.order(room.ChooseGame(game="defence"))
    await hall.order(room.Start())
    await hall.order(room.AddTime(seconds=60))
    async with aclosing(Siege(hall)) as siege:
        yield siege
