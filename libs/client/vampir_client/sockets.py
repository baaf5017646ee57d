"""The protocol client on a WebSocket."""

from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from vampir_client.client import Client
from vampir_common.contracts.base import RoomId
from vampir_common.contracts.socket import Screen


class SocketClient(Client):
    def __init__(
        self,
        url: str,
        room: RoomId,
        screen: Screen,
        *,
        token: str | None = None,
        cookie: str = "",
        member: str | None = None,
    ) -> None:
        super().__init__(room, screen, token, member)
        self._url = url
        self._headers = {"Cookie": cookie} if cookie else {}
        self._socket: ClientConnection | None = None

    def server(self) -> str:
        """Where to connect next."""
        return self._url

    async def _connect(self) -> None:
        url = f"{self.server().replace('http', 'ws', 1)}/api/socket"
        with suppress(OSError, WebSocketException):
            async with connect(
                url, additional_headers=self._headers, compression=None, proxy=None, close_timeout=1
            ) as socket:
                try:
                    self._socket = socket
                    await self._greet()
                    while True:
                        self.receive(await socket.recv(decode=False))
                finally:
                    self._socket = None
                    self._closed(socket.close_code, socket.close_reason)

    async def _send(self, frame: bytes) -> None:
        if self._socket:
            with suppress(WebSocketException):
                await self._socket.send(frame, text=True)
