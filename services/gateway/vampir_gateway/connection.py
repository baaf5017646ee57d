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
from vampir_common.contracts.room.talk import GuestsTalk
from vampir_common.contracts.run.socket import Play
from vampir_common.games.registry import Registry
from vampir_common.shell import logs
from vampir_common.shell.clock import now
from vampir_common.shell.vitals import SECONDS
from vampir_gateway.feed import Feed, Feeds
from vampir_gateway.rate_limits import Bucket, RateLimit
from vampir_gateway.runs.runs import Runs
from vampir_gateway.runs.viewer import Browser, RunConnection

LARGEST_FRAME = 16 * 1024
MOST_WAITING = 16
MOST_REPEATS_ANSWERED = 1000
MOST_PER_GUEST = 8
"""Sockets. Beyond it the oldest goes, which after a screen lock is a dead one."""

COMMANDS = Histogram("vampir_command_seconds", "From a command's arrival to its answer", buckets=SECONDS)
REFUSALS = Counter("vampir_refusals", "Frames and commands refused", ["refusal"])

JoinCheck = Callable[[bus.Envelope], Awaitable[Refusal | None]]
"""Judges a join before the room sees it."""

_TRANSIENT = (
    Refusal.TOO_FAST,
    Refusal.UNAVAILABLE,
    Refusal.NO_HELLO,
    Refusal.ARENA_FULL,
    Refusal.TOO_MANY_RUNS,
    Refusal.RUN_FAILED,
)


class Transport(Protocol):
    def send(self, *frames: bytes | str) -> None:
        """In one write. Never waits for the page."""

    def close(self, code: int, reason: str) -> None:
        """After whatever has been sent."""


class Numbered(BaseModel):
    n: socket.Counter


class Connections:
    """What a gateway's connections share."""

    def __init__(
        self, feeds: Feeds, runs: Runs, games: Registry, join_check: JoinCheck | None = None
    ) -> None:
        self.page_frame = games.page_frame
        self.feeds, self.runs, self.join_check = feeds, runs, join_check
        self.paces = RateLimit(burst=60, rate=20)
        """By guest, so that reconnecting earns a flood nothing."""
        self.talk_paces = RateLimit(burst=30, rate=5)
        """A guest's messages, hands and reactions within it count for nothing against their other frames."""
        self.of_guest: dict[str, list[Connection]] = {}


class Connection:
    __slots__ = (
        "_browser",
        "_checking",
        "_connections",
        "_ended",
        "_envelopes",
        "_feed",
        "_join_check",
        "_pace",
        "_page",
        "_repeats",
        "_run",
        "_staff",
        "_transport",
        "account",
        "sender",
        "ticket",
    )

    def __init__(
        self, transport: Transport, connections: Connections, browser: Browser | None = None
    ) -> None:
        self.ticket = self.sender = self._page = ""
        self.account: str | None = None
        self._staff = False
        self._transport, self._connections = transport, connections
        self._browser = browser or Browser()
        self._feed: Feed | None = None
        self._run: RunConnection | None = None
        self._envelopes: list[tuple[bus.Envelope, float]] = []
        self._repeats: dict[int, int] = {}
        self._pace = Bucket(burst=60, rate=20)
        self._ended = False
        self._join_check = connections.join_check
        self._checking: asyncio.Task[None] | None = None

    def vouch(self, account: str | None, *, staff: bool = True) -> None:
        """Says whose session the connection carries now, and whether that account may be at a desk."""
        before, self.account, self._staff = self.account, account, staff
        if account is None and (senders.is_host(self.sender) or (self._run and before)):
            self.turn_away(Refusal.SIGNED_OUT)
        elif not staff and senders.is_host(self.sender):
            self.turn_away(Refusal.HOSTS_ONLY)

    def keeps_pace(self) -> bool:
        """To be asked of every frame."""
        if not self._ended and not self._pace.has_room():
            self.turn_away(Refusal.TOO_FAST)
        if not self._ended:
            self._pace.spend()
        return not self._ended

    def receive(self, text: bytes, largest: int = LARGEST_FRAME) -> None:
        if len(text) > largest:
            self._refuse(Refusal.TOO_LARGE)
            return
        try:
            frame = self._connections.page_frame.validate_json(text)
        except ValidationError:
            self._refuse_malformed(text)
            return
        if self._run:
            self._run.silence = 0
        if frame.t == "do" and self._feed:
            self._do(self._feed, frame)
        elif frame.t == "ping":
            self._say(socket.PongFrame(t="pong", now=now()))
        elif frame.t == "hello" and not self.sender:
            self._greet(frame)
        elif frame.t == "play" and not self.sender:
            self._play(frame)
        elif self._run and (frame.t == "order" or frame.t == "pace" or frame.t == "steer"):
            self._run.take(frame)
        else:
            self._refuse(Refusal.MALFORMED if self.sender else Refusal.NO_HELLO)

    def end(self) -> None:
        if self._feed and not self._ended:
            self._feed.leave(self)
            if theirs := self._connections.of_guest.get(guest := self._feed.room + self.sender):
                theirs.remove(self)
                if not theirs:
                    del self._connections.of_guest[guest]
        if self._run:
            self._run.end()
        self._ended, self._run = True, None

    def show(self, *frames: str) -> None:
        self._transport.send(*frames)

    def answered(self, n: int, refusal: Refusal | None, *frames: str) -> None:
        self._answer(n, refusal, *frames)
        for _ in range(min(self._repeats.pop(n, 0), MOST_REPEATS_ANSWERED)):
            self._answer(n, refusal)
        envelope, arrived = self._envelopes.pop(0)
        COMMANDS.observe(time.perf_counter() - arrived)
        logs.trace(
            "answered",
            envelope.room,
            [(self.sender, self._page, n)],
            command=envelope.command.type,
            refusal=refusal,
        )
        if self._envelopes and self._feed:
            self._pass_on(self._feed, self._envelopes[0][0])

    def turn_away(self, refusal: Refusal) -> None:
        self._refuse(refusal)
        self._transport.close(
            socket.CLOSE_TRY_AGAIN if refusal in _TRANSIENT else socket.CLOSE_REFUSED, refusal
        )
        self.end()

    def _greet(self, hello: socket.Hello) -> None:
        match hello.screen:
            case "stage":
                self.sender = senders.STAGE
            case "player" if hello.token:
                self.sender = senders.player_with(hello.token)
                self._pace = self._connections.paces[hello.room + self.sender]
                theirs = self._connections.of_guest.setdefault(hello.room + self.sender, [])
                theirs.append(self)
                if len(theirs) > MOST_PER_GUEST:
                    theirs[0].turn_away(Refusal.SUPERSEDED)
            case "desk" if self.account and not self._staff:
                self.turn_away(Refusal.HOSTS_ONLY)
                return
            case "desk" if self.account:
                desk, self._pace = senders.host(self.account), Bucket(burst=500, rate=100)
                self.sender = senders.stand_in(desk, hello.member) if hello.member else desk
            case _:
                self.turn_away(Refusal.SIGNED_OUT if hello.screen == "desk" else Refusal.MALFORMED)
                return
        self._page, self._feed = hello.page, self._connections.feeds.of(hello.room)
        if self.keeps_pace():
            self._feed.enter(self)

    def _play(self, play: Play) -> None:
        self.sender, self._run = "run", RunConnection(play, self._transport.send, self.turn_away)
        self._run.enter(self._connections.runs, self._connections.feeds, self.account, self._browser)

    def _do(self, feed: Feed, do: socket.Do) -> None:
        if isinstance(do.command, GuestsTalk):
            talk_pace = self._connections.talk_paces[feed.room + self.sender]
            if talk_pace.has_room():
                talk_pace.spend()
                self._pace.spend(-1)
        if any(waiting.n == do.n for waiting, _ in self._envelopes):
            self._repeats[do.n] = self._repeats.get(do.n, 0) + 1  # The first one's answer will serve it.
            return
        if len(self._envelopes) >= MOST_WAITING:
            self._answer(do.n, Refusal.TOO_FAST)
            return
        envelope = bus.Envelope(
            room=feed.room,
            sender=self.sender,
            command=do.command,
            stamp=now(),
            phase=do.phase,
            page=self._page,
            n=do.n,
            ticket=self.ticket,
        )
        self._envelopes.append((envelope, time.perf_counter()))
        if len(self._envelopes) == 1:
            self._pass_on(feed, envelope)

    def _pass_on(self, feed: Feed, envelope: bus.Envelope) -> None:
        if self._join_check and envelope.command.type in ("join", "claim"):
            self._checking = asyncio.create_task(self._check(self._join_check, feed, envelope))
        else:
            feed.submit(envelope)

    async def _check(self, join_check: JoinCheck, feed: Feed, envelope: bus.Envelope) -> None:
        refusal = await join_check(envelope)
        if self._ended:
            return
        if refusal:
            self.answered(envelope.n, refusal)
        else:
            self._join_check = None  # A taken name must not cost a second check.
            feed.submit(envelope)

    def _refuse_malformed(self, text: bytes) -> None:
        try:
            self._answer(Numbered.model_validate_json(text).n, Refusal.MALFORMED)
        except ValidationError:
            self._refuse(Refusal.MALFORMED)

    def _answer(self, n: int, refusal: Refusal | None, *ahead: str) -> None:
        if refusal:
            REFUSALS.labels(refusal).inc()
        self._transport.send(*ahead, to_json(socket.AnswerFrame(t="answer", n=n, refusal=refusal)))

    def _refuse(self, refusal: Refusal) -> None:
        REFUSALS.labels(refusal).inc()
        self._say(socket.RefusedFrame(t="refused", refusal=refusal))

    def _say(self, frame: socket.ServerFrame) -> None:
        self._transport.send(to_json(frame))
