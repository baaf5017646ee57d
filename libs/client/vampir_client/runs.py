"""A page that shows a run, for tests and benchmarks."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pydantic_core import from_json, to_json
from websockets import ConnectionClosed, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from vampir_common.contracts.socket import CLOSE_REFUSED

PING_EVERY = 1.5
RETRY_AFTER = 0.25

Json = dict[str, Any]
OnFrame = Callable[[Json, bool], object]


class RunClient:
    """As the web's link does, it reconnects, and repeats an order until it is answered."""

    def __init__(
        self,
        url: str,
        run: str,
        headers: dict[str, str],
        on_frame: OnFrame,
        credentials: Json | None = None,
    ) -> None:
        """`credentials` are a `room` and perhaps a `token`, for a table's run."""
        self._credentials = credentials or {}
        self.url, self._run, self._headers, self._on_frame = url, run, headers, on_frame
        self.page = secrets.token_hex(8)
        self.n = self.tick = self.wholes = self.received = 0
        """The last is in bytes."""
        self.seat = 0
        self.pace: Json = {}
        self.refusal: str | None = None
        self._answers: dict[int, str | None] = {}
        self._unanswered: Json | None = None
        self._socket: ClientConnection | None = None
        self._news = asyncio.Event()
        self._task = asyncio.create_task(self._stay_connected())

    async def order(self, type: str, **fields: object) -> str | None:
        return await self._request({"t": "order", "order": {"type": type, **fields}})

    async def set_pace(self, speed: int = 1, *, paused: bool = False) -> None:
        await self._request({"t": "pace", "pace": {"speed": speed, "paused": paused}})

    async def steer(self, type: str, **fields: object) -> None:
        await self._write({"t": "steer", "order": {"type": type, **fields}})

    async def until(self, holds: Callable[[], object]) -> None:
        while not holds():
            self._news.clear()
            await self._news.wait()

    async def aclose(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _request(self, frame: Json) -> str | None:
        n = self.n = self.n + 1
        self._unanswered = {**frame, "n": n}
        await self._write(self._unanswered)
        await self.until(lambda: n in self._answers)
        self._unanswered = None
        return self._answers.pop(n)

    async def _write(self, frame: Json) -> None:
        if self._socket:
            with suppress(ConnectionClosed):
                await self._socket.send(to_json(frame), text=True)

    async def _stay_connected(self) -> None:
        while True:
            address = f"{self.url.replace('http', 'ws', 1)}/api/socket"
            with suppress(OSError, WebSocketException):
                async with connect(address, additional_headers=self._headers, proxy=None) as socket:
                    await self._converse(socket)
            if self._socket and self._socket.close_code == CLOSE_REFUSED:
                return
            await asyncio.sleep(RETRY_AFTER)

    async def _converse(self, socket: ClientConnection) -> None:
        self._socket = socket
        await self._greet()
        pinging = asyncio.create_task(self._ping())
        try:
            async for text in socket:
                self._receive(text)
        finally:
            pinging.cancel()

    async def _greet(self) -> None:
        play = {"t": "play", "run": self._run, "page": self.page, "resuming": bool(self.wholes)}
        await self._write(play | self._credentials)
        if self._unanswered:
            await self._write(self._unanswered)

    def _receive(self, text: bytes | str) -> None:
        self.received += len(text)
        self._hear(from_json(text))
        self._news.set()

    async def _ping(self) -> None:
        while True:
            await asyncio.sleep(PING_EVERY)
            await self._write({"t": "ping"})

    def _hear(self, frame: Json) -> None:
        match frame["t"]:
            case "whole" | "frame" as kind:
                self.tick, self.wholes = frame["frame"]["tick"], self.wholes + (kind == "whole")
                self.seat = frame.get("seat", self.seat)
                self._on_frame(frame["frame"], kind == "whole")
            case "pace":
                self.pace = frame["pace"]
            case "answer":
                self._answers[frame["n"]] = frame["refusal"]
            case "refused":
                self.refusal = frame["refusal"]
