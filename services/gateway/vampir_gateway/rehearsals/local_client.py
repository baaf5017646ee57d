"""The protocol client inside a gateway: a connection like a page's, with no network between."""

import asyncio

from vampir_client.client import Client
from vampir_common.contracts.base import RoomId
from vampir_gateway.connection import Connection, Connections


class LocalClient(Client):
    reconnect_after = 1.0

    def __init__(
        self,
        connections: Connections,
        room: RoomId,
        *,
        token: str | None = None,
        account: str | None = None,
        timeout: float | None = None,
    ) -> None:
        """The account's desk, or else the token's phone."""
        super().__init__(room, "desk" if account else "player", token)
        self.timeout, self._connections, self._account = timeout, connections, account
        self._connection: Connection | None = None
        self._ended = asyncio.Event()

    def send(self, *frames: bytes | str) -> None:
        """As the connection's transport, so the frames are the server's."""
        for frame in frames:
            self.receive(frame)

    def close(self, code: int, reason: str) -> None:
        self._connection = None
        self._ended.set()
        self._closed(code, reason)

    async def _connect(self) -> None:
        self._ended.clear()
        connection = self._connection = Connection(self, self._connections)
        try:
            connection.vouch(self._account)
            await self._greet()
            await self._ended.wait()
        finally:
            connection.end()

    async def _send(self, frame: bytes) -> None:
        if self._connection:
            # A whole question set is larger than a page may send.
            self._connection.receive(frame, largest=len(frame))
