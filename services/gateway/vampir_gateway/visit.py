"""One page's connection, whatever carries it: who it is, and what it may send."""

import asyncio
from collections import deque
from typing import Protocol

from prometheus_client import Counter, Gauge
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from vampir_common.contracts import bus, socket
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import senders
from vampir_common.shell.clock import now
from vampir_gateway.feed import Feed, Feeds
from vampir_gateway.rations import Bucket
from vampir_gateway.tokens import digest

LARGEST_FRAME = 16 * 1024
HELLO_WITHIN = 10.0
MOST_WAITING = 16

SOCKETS = Gauge("vampir_sockets", "Open sockets")
COMMANDS = Counter("vampir_commands", "Commands passed on to an engine")
REFUSALS = Counter("vampir_refusals", "Frames and commands refused", ["refusal"])

_PASSING = (Refusal.TOO_FAST, Refusal.UNAVAILABLE, Refusal.NO_HELLO)


class Wire(Protocol):
    def send(self, frame: str) -> None:
        """Never waits for the page."""

    def close(self, code: int, reason: str) -> None:
        """After whatever has been sent."""


class Numbered(BaseModel):
    n: socket.Counter


class Visit:
    def __init__(self, wire: Wire, feeds: Feeds, account: str | None) -> None:
        self.ticket = self.sender = self._page = ""
        self._wire, self._feeds, self._account = wire, feeds, account
        self._feed: Feed | None = None
        self._orders: deque[bus.Order] = deque()
        self._pace = Bucket(burst=500, rate=100) if account else Bucket(burst=60, rate=20)
        self._ended = False
        self._impatience = asyncio.get_running_loop().call_later(
            HELLO_WITHIN, self.turn_away, Refusal.NO_HELLO
        )
        SOCKETS.inc()

    def receive(self, text: str | bytes) -> None:
        if self._ended:
            return
        if not self._pace.has_room():
            self.turn_away(Refusal.TOO_FAST)
            return
        self._pace.spend()
        if len(text) > LARGEST_FRAME:
            self._refuse(Refusal.TOO_LARGE)
            return
        try:
            frame = socket.PAGE_FRAME.validate_json(text)
        except ValidationError:
            self._refuse_malformed(text)
            return
        match frame, self._feed:
            case socket.Do() as do, Feed() as feed:
                self._do(feed, do)
            case socket.Ping(), _:
                self._say(socket.PongFrame(t="pong", now=now()))
            case socket.Hello() as hello, None:
                self._greet(hello)
            case _, feed:
                self._refuse(Refusal.MALFORMED if feed else Refusal.NO_HELLO)

    def end(self) -> None:
        if not self._ended:
            self._ended = True
            self._impatience.cancel()
            SOCKETS.dec()
            if self._feed:
                self._feed.leave(self)

    def show(self, frame: str) -> None:
        self._wire.send(frame)

    def answered(self, n: int, refusal: Refusal | None) -> None:
        self._answer(n, refusal)
        self._orders.popleft()
        if self._orders and self._feed:
            self._feed.order(self._orders[0])

    def turn_away(self, refusal: Refusal) -> None:
        self._refuse(refusal)
        self._wire.close(socket.CLOSE_TRY_AGAIN if refusal in _PASSING else socket.CLOSE_REFUSED, refusal)
        self.end()

    def sign_out(self) -> None:
        self._account = None
        if senders.is_host(self.sender):
            self.turn_away(Refusal.SIGNED_OUT)

    def _greet(self, hello: socket.Hello) -> None:
        match hello.screen:
            case "stage":
                self.sender = senders.STAGE
            case "player" if hello.token:
                self.sender = senders.player(digest(hello.token))
            case "desk" if self._account:
                self.sender = senders.host(self._account)
            case _:
                self.turn_away(Refusal.SIGNED_OUT if hello.screen == "desk" else Refusal.MALFORMED)
                return
        self._impatience.cancel()
        self._page, self._feed = hello.page, self._feeds.of(hello.room)
        self._feed.enter(self)

    def _do(self, feed: Feed, do: socket.Do) -> None:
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
        COMMANDS.inc()
        self._orders.append(order)
        if len(self._orders) == 1:
            feed.order(order)

    def _refuse_malformed(self, text: str | bytes) -> None:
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
        self._wire.send(to_json(frame).decode())
