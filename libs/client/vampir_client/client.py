"""A page without a browser: one viewer's side of the protocol, whatever carries its frames."""

import asyncio
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable

from pydantic_core import from_json, to_json

from vampir_client.views import apply
from vampir_common.contracts.base import Command, RoomId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.socket import CLOSE_REFUSED, Hello, Screen
from vampir_common.errors import Unavailable
from vampir_common.games.bots import AnyView

TIMEOUT = 30.0
RECONNECT_AFTER = 0.1


class Client(ABC):
    """Like the real page, it reconnects by itself and sends each command until it is answered."""

    timeout: float | None = TIMEOUT
    reconnect_after = RECONNECT_AFTER

    def __init__(self, room: RoomId, screen: Screen, token: str | None, member: str | None = None) -> None:
        self.token = token or secrets.token_hex(16)
        self.hello = Hello(
            room=room, screen=screen, page=secrets.token_hex(8), token=self.token, member=member
        )
        self.view: AnyView = {}
        self.refusals: list[Refusal] = []
        self.turned_away: Refusal | None = None
        self._count = 0
        self._unanswered: dict[int, bytes] = {}
        self._answers: dict[int, Refusal | None] = {}
        self._waiters: dict[asyncio.Future[None], Callable[[AnyView], object]] = {}
        self._task = asyncio.create_task(self._stay_connected())

    async def until(self, holds: Callable[[AnyView], object]) -> AnyView:
        """Waits until the view satisfies a condition."""
        if not (self.view and holds(self.view)) and not self.turned_away:
            waiter = asyncio.get_running_loop().create_future()
            self._waiters[waiter] = holds
            try:
                async with asyncio.timeout(self.timeout):
                    await waiter
            except TimeoutError:
                raise Unavailable(
                    f"The {self.hello.screen} waited {self.timeout:.0f} s for the server."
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
        await self._send(self._unanswered[n])
        await self.until(lambda _: n in self._answers)
        if refusal := self._answers.pop(n):
            self.refusals.append(refusal)
        return refusal

    def receive(self, data: bytes | str) -> None:
        frame = from_json(data)
        if frame["t"] == "view":
            self.view = {}
        if "parts" in frame:
            apply(self.view, frame["parts"])
        elif frame["t"] == "answer" and self._unanswered.pop(frame["n"], None):
            self._answers[frame["n"]] = frame["refusal"] and Refusal(frame["refusal"])
        self._wake()

    async def aclose(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    @abstractmethod
    async def _connect(self) -> None:
        """Makes one connection, calls `_greet`, and returns after `_closed` or a failure to connect."""

    @abstractmethod
    async def _send(self, frame: bytes) -> None:
        """Drops the frame if there is no connection."""

    async def _greet(self) -> None:
        for frame in [to_json(self.hello), *self._unanswered.values()]:
            await self._send(frame)

    def _closed(self, code: int | None, reason: str | None) -> None:
        if code == CLOSE_REFUSED:
            self.turned_away = Refusal(reason or "")
            self._wake()

    async def _stay_connected(self) -> None:
        while not self.turned_away:
            await self._connect()
            await asyncio.sleep(self.reconnect_after)

    def _wake(self) -> None:
        for waiter, holds in self._waiters.items():
            if not waiter.done() and (self.turned_away or (self.view and holds(self.view))):
                waiter.set_result(None)
