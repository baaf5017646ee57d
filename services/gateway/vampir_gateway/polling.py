"""A connection carried by long polls, for a page whose WebSocket does not get through.

Frames are counted in both directions and kept until the other side has counted them too, so a request
or a response may be lost or repeated.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.socket import CLOSE_TRY_AGAIN
from vampir_common.contracts.venue import Closing, PollRequest, PollResponse
from vampir_gateway.connection import Connection
from vampir_gateway.rate_limits import Bucket
from vampir_gateway.runs.viewer import Browser
from vampir_gateway.transports import DROPPED, HELLO_WITHIN, LONGEST_BACKLOG, Transports

HOLD = 5.0
"""Seconds: well under a proxy's patience, and soon over if the browser has no other connection free."""
SILENT_FOR_GOOD = 15
"""Sweeps."""

LOST = Closing(code=CLOSE_TRY_AGAIN, reason=Refusal.UNAVAILABLE)


class PollTransport:
    def __init__(
        self, transports: Transports, name: str, browser: Browser, when_over: Callable[[], object]
    ) -> None:
        self._transports, self._name, self._when_over = transports, name, when_over
        self._caller = browser.address
        self._connection = Connection(self, transports.connections, browser)
        self._session: str | None = None
        self._checking: asyncio.Task[None] | None = None
        self._outbox: list[str] = []
        self._first = self._taken = self._backlog = 0
        self._closed: Closing | None = None
        self._over = False
        self._news = asyncio.Event()
        self._empty_polls = Bucket(burst=60, rate=30)
        self._age = self._heard_at = 0

    async def open(self, session: str | None) -> None:
        self._session = session
        if not self._transports.enter(self, self._caller):
            self._connection.turn_away(Refusal.TOO_FAST)
        elif session:
            await self._transports.check_session(self._connection, session)

    async def exchange(self, asked: PollRequest) -> PollResponse:
        self._heard_at = self._age
        # Lets go of the poll before this one, so that a page holds one of the browser's six connections.
        self._news.set()
        self._news = news = asyncio.Event()
        self._forget(asked.got)
        self._take(asked)
        if asked.wait and asked.line and not self._outbox and not self._closed:
            with suppress(TimeoutError):
                async with asyncio.timeout(HOLD):
                    await news.wait()
        if self._closed:
            self.end()
        return PollResponse(
            line=self._name, taken=self._taken, first=self._first, frames=self._outbox, closed=self._closed
        )

    def send(self, *frames: bytes | str) -> None:
        if self._closed:
            return
        for frame in frames:
            self._outbox.append(frame if isinstance(frame, str) else frame.decode())
            self._backlog += len(self._outbox[-1])
        self._news.set()
        if self._backlog > LONGEST_BACKLOG:
            DROPPED.inc()
            self._outbox.clear()
            self.close(LOST.code, LOST.reason)

    def close(self, code: int, reason: str) -> None:
        self._closed = self._closed or Closing(code=code, reason=reason)
        self._news.set()

    def end(self) -> None:
        if not self._over:
            self._over = True
            self.close(LOST.code, LOST.reason)
            self._connection.end()
            self._transports.leave(self, self._caller)
            self._when_over()

    def age(self) -> None:
        self._age += 1
        if self._age - self._heard_at >= SILENT_FOR_GOOD:
            self.end()
        elif self._age == HELLO_WITHIN and not self._connection.sender:
            self._connection.turn_away(Refusal.NO_HELLO)
        elif self._connection.account and (self._checking is None or self._checking.done()):
            self._checking = asyncio.create_task(
                self._transports.check_session(self._connection, self._session)
            )

    def _forget(self, got: int) -> None:
        had = self._outbox[: max(0, got - self._first)]
        del self._outbox[: len(had)]
        self._first += len(had)
        self._backlog -= sum(map(len, had))

    def _take(self, asked: PollRequest) -> None:
        if asked.sent > self._taken:
            self._connection.turn_away(Refusal.MALFORMED)
        elif new := asked.frames[self._taken - asked.sent :]:
            self._taken += len(new)
            for frame in new:
                if not self._closed and self._connection.keeps_pace():
                    self._connection.receive(frame.encode(errors="replace"))
        elif self._empty_polls.has_room():
            self._empty_polls.spend()
        else:
            self._connection.turn_away(Refusal.TOO_FAST)
