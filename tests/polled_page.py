"""A guest's page without a browser, and without a WebSocket."""

import asyncio
import re
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

from pydantic_core import from_json, to_json

from vampir_client.client import RECONNECT_AFTER
from vampir_client.sockets import SocketClient
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.socket import CLOSE_REFUSED

REST, PING_EVERY = 0.1, 4
_HEAD = (
    b"POST /api/poll HTTP/1.1\r\nHost: hall\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
)


class PolledPage(SocketClient):
    """It polls at the real page's pace, and each request takes a new connection unless `sticky`."""

    sticky = False

    async def _stay_connected(self):
        self._idle = []
        try:
            while not self.turned_away:
                with suppress(ExceptionGroup):
                    await self._keep_a_line()
                self._socket = None
                await asyncio.sleep(RECONNECT_AFTER)
        finally:
            for _, writer in self._idle:
                writer.close()

    async def send(self, frame, text=True):
        self._unsent.append(frame.decode())
        with suppress(RuntimeError):  # The line is breaking, and the next one will carry it.
            self._polls.create_task(self._poll())

    async def _keep_a_line(self):
        self.line, self._sent, self._got, self._latest = None, 0, 0, None
        self._unsent = [to_json(self.hello).decode()]
        async with asyncio.TaskGroup() as self._polls:
            self._polls.create_task(self._poll())
            while True:
                await asyncio.sleep(PING_EVERY)
                if self.line:
                    await self.send(b'{"t":"ping"}')

    async def _poll(self):
        self._latest = asyncio.current_task()
        while self._latest is asyncio.current_task():
            asked = {"line": self.line, "sent": self._sent, "frames": self._unsent, "got": self._got}
            self._take(await self._post(to_json(asked)))
            await asyncio.sleep(REST if asked["line"] else 0)

    async def _post(self, body):
        """By hand, since with httpx 200 pages measure their own process and not the server."""
        server = urlsplit(self.server())
        self._idle = [(reader, writer) for reader, writer in self._idle if not reader.at_eof()]
        reader, writer = (
            self._idle.pop() if self._idle else await asyncio.open_connection(server.hostname, server.port)
        )
        with ExitStack() as closing:
            closing.callback(writer.close)
            writer.write(_HEAD % len(body) + body)
            length = re.search(rb"content-length: (\d+)", await reader.readuntil(b"\r\n\r\n"))[1]
            delivery = from_json(await reader.readexactly(int(length)))
            if self.sticky:
                closing.pop_all()
                self._idle.append((reader, writer))
        return delivery

    def _take(self, delivery):
        if self.line is None:
            self._unsent += [frame.decode() for frame in self._unanswered.values()]
        self.line, self._socket = delivery["line"], self
        del self._unsent[: max(0, delivery["taken"] - self._sent)]
        self._sent = max(self._sent, delivery["taken"])
        for frame in delivery["frames"][self._got - delivery["first"] :]:
            self._got += 1
            self.receive(frame)
        if closed := delivery["closed"]:
            self._socket = None
            if closed["code"] == CLOSE_REFUSED:
                self.turned_away = Refusal(closed["reason"])
                self._wake()
            raise ConnectionResetError
