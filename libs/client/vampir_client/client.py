"""A page without a browser: one viewer's connection to a room."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from vampir_backstage.viewing import apply
from vampir_common.contracts.base import Command, RoomId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.socket import CLOSE_REFUSED, Hello, Screen
from vampir_common.contracts.vampir.views import View
from vampir_common.errors import Unavailable

PATIENCE = 30.0
RECONNECT_AFTER = 0.1


class Page:
    """Like the real one, it reconnects by itself and sends each command until it is answered."""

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
        self.token = token or secrets.token_hex(16)
        self.refusals: list[Refusal] = []
        self.turned_away: Refusal | None = None
        self._url = url
        self._headers = {"Cookie": cookie} if cookie else {}
        self.hello = Hello(
            room=room, screen=screen, page=secrets.token_hex(8), token=self.token, member=member
        )
        self._view: dict[str, Any] = {}
        self._socket: ClientConnection | None = None
        self._count = 0
        self._unanswered: dict[int, bytes] = {}
        self._answers: dict[int, Refusal | None] = {}
        self._waiters: dict[asyncio.Future[None], Callable[[View], object]] = {}
        self._task = asyncio.create_task(self._stay_connected())

    @property
    def view(self) -> View:
        return cast(View, self._view)

    async def until(self, holds: Callable[[View], object]) -> View:
        """Waits until the view satisfies a condition."""
        if not (self._view and holds(self.view)) and not self.turned_away:
            waiter = asyncio.get_running_loop().create_future()
            self._waiters[waiter] = holds
            try:
                async with asyncio.timeout(PATIENCE):
                    await waiter
            except TimeoutError:
                raise Unavailable(
                    f"The {self.hello.screen} waited {PATIENCE:.0f} s for the server."
                ) from None
            finally:
                del self._waiters[waiter]
        if self.turned_away:
            raise Unavailable(f"The {self.hello.screen} was turned away: {self.turned_away}.")
        return self.view

    async def do(self, command: Command, phase: int | None = None) -> Refusal | None:
        if phase is None:
            phase = (await self.until(bool))["phase"]["id"]
        n = self._count = self._count + 1
        self._unanswered[n] = to_json({"t": "do", "n": n, "phase": phase, "command": command})
        if self._socket:
            with suppress(WebSocketException):
                await self._socket.send(self._unanswered[n], text=True)
        await self.until(lambda _: n in self._answers)
        if refusal := self._answers.pop(n):
            self.refusals.append(refusal)
        return refusal

    def server(self) -> str:
        """Where to connect next."""
        return self._url

    async def aclose(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _stay_connected(self) -> None:
        while not self.turned_away:
            with suppress(OSError, WebSocketException):
                url = f"{self.server().replace('http', 'ws', 1)}/api/socket"
                async with connect(
                    url, additional_headers=self._headers, compression=None, proxy=None, close_timeout=1
                ) as socket:
                    await self._converse(socket)
            await asyncio.sleep(RECONNECT_AFTER)

    async def _converse(self, socket: ClientConnection) -> None:
        try:
            self._socket = socket
            for frame in [to_json(self.hello), *self._unanswered.values()]:
                await socket.send(frame, text=True)
            while True:
                self.receive(await socket.recv(decode=False))
        finally:
            self._socket = None
            if socket.close_code == CLOSE_REFUSED:
                self.turned_away = Refusal(socket.close_reason or "")
                self._wake()

    def receive(self, data: bytes) -> None:
        frame = from_json(data)
        if frame["t"] == "view":
            self._view = {}
        if "parts" in frame:
            apply(self._view, frame["parts"])
        elif frame["t"] == "answer" and self._unanswered.pop(frame["n"], None):
            self._answers[frame["n"]] = frame["refusal"] and Refusal(frame["refusal"])
        self._wake()

    def _wake(self) -> None:
        for waiter, holds in self._waiters.items():
            if not waiter.done() and (self.turned_away or (self._view and holds(self.view))):
                waiter.set_result(None)
