"""The client of a run inside a gateway, as `LocalClient` is a room's."""

import asyncio

from pydantic_core import to_json

from vampir_client.runs import PING_EVERY, Json, OnFrame, RunClient
from vampir_common.contracts.socket import CLOSE_REFUSED
from vampir_gateway.connection import Connection, Connections


class LocalRunClient(RunClient):
    def __init__(self, connections: Connections, run: str, on_frame: OnFrame, credentials: Json) -> None:
        super().__init__("", run, {}, on_frame, credentials)
        self._connections, self._refused = connections, False
        self._connection: Connection | None = None

    def send(self, *frames: bytes | str) -> None:
        """As the connection's transport, so the frames are the server's."""
        for frame in frames:
            self._receive(frame)

    def close(self, code: int, reason: str) -> None:
        self._connection, self._refused = None, code == CLOSE_REFUSED

    async def _stay_connected(self) -> None:
        while not self._refused:
            connection = self._connection = Connection(self, self._connections)
            try:
                await self._greet()
                while self._connection:
                    await asyncio.sleep(PING_EVERY)
                    await self._write({"t": "ping"})
            finally:
                connection.end()

    async def _write(self, frame: Json) -> None:
        if self._connection:
            self._connection.receive(to_json(frame))
