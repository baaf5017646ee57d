"""A real `vampir` process, with its founding host and the halls opened on it."""

from contextlib import AsyncExitStack, aclosing, asynccontextmanager

from tests.hall import Hall
from tests.ports import free_port
from vampir_cli.rehearsal.server import own_server
from vampir_client.host import HostClient

HOST_NAME, PASSWORD = "Sunucu", "fener ve servi"
DOMAIN = "hall.test"
"""Browsers are told that it is loopback. Unlike localhost, it is no secure context."""


class Venue:
    def __init__(self, data, arguments, stack, program="vampir_cli"):
        self.data, self.port, self.log = data / "data", free_port(), data / "log"
        self.url, self.origin = f"http://127.0.0.1:{self.port}", f"http://{DOMAIN}:{self.port}"
        self._arguments, self._stack, self._program = arguments, stack, program

    async def start(self):
        """Also after a kill: same port, same data."""
        log = self._stack.enter_context(self.log.open("ab"))
        arguments = [*self._arguments, f"--public-url={self.origin}"]
        self.server = await self._stack.enter_async_context(
            own_server(arguments, self.data, self.port, log, self._program)
        )

    async def client(self):
        return await self._stack.enter_async_context(aclosing(HostClient(self.url)))

    async def found(self):
        self.host = await self.client()
        await self.host.register(self.server.founding_link, HOST_NAME, PASSWORD)

    @asynccontextmanager
    async def hall(self, capacity=200):
        async with aclosing(Hall(self.host, await self.host.open_room(capacity))) as hall:
            await hall.desk.until(bool)
            yield hall


@asynccontextmanager
async def open_venue(data, *arguments, founded=True, program="vampir_cli"):
    async with AsyncExitStack() as stack:
        venue = Venue(data, arguments or ["serve"], stack, program)
        await venue.start()
        if founded:
            await venue.found()
        yield venue
