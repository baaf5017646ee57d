"""One page's connection, whatever carries it: who it is, and what it may send."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Protocol

from prometheus_client import Counter, Histogram
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from vampir_common.contracts import bus, socket
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import senders
from vampir_common.shell import logs
from vampir_common.shell.clock import now
from vampir_common.shell.vitals import SECONDS
from vampir_gateway.feed import Feed, Feeds
from vampir_gateway.rations import Bucket, Ration

LARGEST_FRAME = 16 * 1024
MOST_WAITING = 16
MOST_REPEATS_ANSWERED = 1000
MOST_PER_GUEST = 8
"""Sockets. Beyond it the oldest goes, which after a screen lock is a dead one."""

COMMANDS = Histogram("vampir_command_seconds", "From a command's arrival to its answer", buckets=SECONDS)
REFUSALS = Counter("vampir_refusals", "Frames and commands refused", ["refusal"])

Doorman = Callable[[bus.Order], Awaitable[Refusal | None]]
"""Judges a join before the room sees it."""

_PASSING = (Refusal.TOO_FAST, Refusal.UNAVAILABLE, Refusal.NO_HELLO)


class Wire(Protocol):
    def send(self, frame: bytes | str) -> None:
        """Never waits for the page."""

    def close(self, code: int, reason: str) -> None:
        """After whatever has been sent."""


class Numbered(BaseModel):
    n: socket.Counter


class Visitors:
    """What a gateway's visits share."""

    def __init__(self, feeds: Feeds, doorman: Doorman | None = None) -> None:
        self.feeds, self.doorman = feeds, doorman
        self.paces = Ration(burst=60, rate=20)
        """By guest, so that reconnecting earns a flood nothing."""
        self.of_guest: dict[str, list[Visit]] = {}


class Visit:
    __slots__ = (
        "_checking",
        "_doorman",
        "_ended",
        "_feed",
        "_orders",
        "_pace",
        "_page",
        "_repeats",
        "_visitors",
        "_wire",
        "account",
        "sender",
        "ticket",
    )

    def __init__(self, wire: Wire, visitors: Visitors) -> None:
        self.ticket = self.sender = self._page = ""
        self.account: str | None = None
        self._wire, self._visitors = wire, visitors
        self._feed: Feed | None = None
        self._orders: list[tuple[bus.Order, float]] = []
        self._repeats: dict[int, int] = {}
        self._pace = Bucket(burst=60, rate=20)
        self._ended = False
        self._doorman = visitors.doorman
        self._checking: asyncio.Task[None] | None = None

    def vouch(self, account: str | None) -> None:
        """Says whose session the connection carries now."""
        self.account = account
        if account is None and senders.is_host(self.sender):
            self.turn_away(Refusal.SIGNED_OUT)

    def keeps_pace(self) -> bool:
        """To be asked of every frame."""
        if not self._ended and not self._pace.has_room():
            self.turn_away(Refusal.TOO_FAST)
        if not self._ended:
            self._pace.spend()
        return not self._ended

    def receive(self, text: bytes) -> None:
        if len(text) > LARGEST_FRAME:
            self._refuse(Refusal.TOO_LARGE)
            return
        try:
            frame = socket.PAGE_FRAME.validate_json(text)
        except ValidationError:
            self._refuse_malformed(text)
            return
        if frame.t == "do" and self._feed:
            self._do(self._feed, frame)
        elif frame.t == "ping":
            self._say(socket.PongFrame(t="pong", now=now()))
        elif frame.t == "hello" and not self._feed:
            self._greet(frame)
        else:
            self._refuse(Refusal.MALFORMED if self._feed else Refusal.NO_HELLO)

    def end(self) -> None:
        if self._feed and not self._ended:
            self._feed.leave(self)
            if theirs := self._visitors.of_guest.get(guest := self._feed.room + self.sender):
                theirs.remove(self)
                if not theirs:
                    del self._visitors.of_guest[guest]
        self._ended = True

    def show(self, frame: str) -> None:
        self._wire.send(frame)

    def answered(self, n: int, refusal: Refusal | None) -> None:
        for _ in range(1 + min(self._repeats.pop(n, 0), MOST_REPEATS_ANSWERED)):
            self._answer(n, refusal)
        order, arrived = self._orders.pop(0)
        COMMANDS.observe(time.perf_counter() - arrived)
        logs.trace(
            "answered",
            order.room,
            [(self.sender, self._page, n)],
            command=order.command.type,
            refusal=refusal,
        )
        if self._orders and self._feed:
            self._pass_on(self._feed, self._orders[0][0])

    def turn_away(self, refusal: Refusal) -> None:
        self._refuse(refusal)
        self._wire.close(socket.CLOSE_TRY_AGAIN if refusal in _PASSING else socket.CLOSE_REFUSED, refusal)
        self.end()

    def _greet(self, hello: socket.Hello) -> None:
        match hello.screen:
            case "stage":
                self.sender = senders.STAGE
            case "player" if hello.token:
                self.sender = senders.player_with(hello.token)
                self._pace = self._visitors.paces[hello.room + self.sender]
                theirs = self._visitors.of_guest.setdefault(hello.room + self.sender, [])
                theirs.append(self)
                if len(theirs) > MOST_PER_GUEST:
                    theirs[0].turn_away(Refusal.SUPERSEDED)
            case "desk" if self.account:
                desk, self._pace = senders.host(self.account), Bucket(burst=500, rate=100)
                self.sender = senders.stand_in(desk, hello.member) if hello.member else desk
            case _:
                self.turn_away(Refusal.SIGNED_OUT if hello.screen == "desk" else Refusal.MALFORMED)
                return
        self._page, self._feed = hello.page, self._visitors.feeds.of(hello.room)
        if self.keeps_pace():
            self._feed.enter(self)

    def _do(self, feed: Feed, do: socket.Do) -> None:
        if any(waiting.n == do.n for waiting, _ in self._orders):
            self._repeats[do.n] = self._repeats.get(do.n, 0) + 1  # The first one's answer will serve it.
            return
        if len(self._orders) >= MOST_WAITING:
            self._answer(do.n, Refusal.TOO_FAST)
            return
        order = bus.Order(
            room=feed.room,
            sender=self.sender,
            command=do.command,
            stamp=now(),
            phase=do.phase,
            page=self._page,
            n=do.n,
            ticket=self.ticket,
        )
        self._orders.append((order, time.perf_counter()))
        if len(self._orders) == 1:
            self._pass_on(feed, order)

    def _pass_on(self, feed: Feed, order: bus.Order) -> None:
        if self._doorman and order.command.type in ("join", "claim"):
            self._checking = asyncio.create_task(self._check(self._doorman, feed, order))
        else:
            feed.order(order)

    async def _check(self, doorman: Doorman, feed: Feed, order: bus.Order) -> None:
        refusal = await doorman(order)
        if self._ended:
            return
        if refusal:
            self.answered(order.n, refusal)
        else:
            self._doorman = None  # A taken name must not cost a second check.
            feed.order(order)

    def _refuse_malformed(self, text: bytes) -> None:
        try:
            self._answer(Numbered.model_validate_json(text).n, Refusal.MALFORMED)
        except ValidationError:
            self._refuse(Refusal.MALFORMED)

    def _answer(self, n: int, refusal: Refusal | None) -> None:
        if refusal:
            REFUSALS.labels(refusal).inc()
        self._say(socket.AnswerFrame(t="answer", n=n, refusal=refusal))

    def _refuse(self, refusal: Refusal) -> None:
        REFUSALS.labels(refusal).inc()
        self._say(socket.RefusedFrame(t="refused", refusal=refusal))

    def _say(self, frame: socket.ServerFrame) -> None:
        self._wire.send(to_json(frame))
