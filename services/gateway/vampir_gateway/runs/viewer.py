"""The part of a page's connection that shows a run."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from pydantic_core import to_json

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.run import socket
from vampir_common.contracts.run.bus import SPECTATOR, Input, Leave, RunUpdate, Watch
from vampir_common.errors import Unavailable
from vampir_gateway.feed import Feeds
from vampir_gateway.runs.feed import RunFeed
from vampir_gateway.runs.runs import Runs
from vampir_gateway.runs.table_seat import TableSeat

MOST_WAITING = 16
# In ticks of the feed.
REPORT_EVERY = 4
REPEAT_AFTER = 2
PAGE_SILENT_AFTER = 20
"""A page pings more often. Its run must not go on for long after its network has."""


@dataclass(frozen=True, slots=True)
class Browser:
    address: str = ""
    secret: str | None = None
    """From the player's cookie."""


class RunConnection:
    def __init__(
        self, play: socket.Play, send: Callable[[bytes | str], None], turn_away: Callable[[Refusal], None]
    ) -> None:
        self.turn_away, self._send, self._play = turn_away, send, play
        self.silence = 0
        self._ticket = secrets.token_urlsafe(9)
        self._feed: RunFeed | None = None
        self._table_seat: TableSeat | None = None
        self._opening, self._in_step = not play.resuming, False
        self._pace: socket.Pace | None = None
        self._unanswered: deque[socket.GiveOrder | socket.SetPace] = deque()
        self._since_report = self._since_sent = 0

    def enter(self, runs: Runs, rooms: Feeds, account: str | None, browser: Browser) -> None:
        if self._play.room and self._play.token:
            self._table_seat = TableSeat(
                rooms, self._play.room, self._play.token, self._play.run, self._lose_seat
            )
        self._entering = asyncio.create_task(self._enter(runs, account, browser))

    def end(self) -> None:
        self._entering.cancel()
        if table_seat := self._table_seat:
            self._table_seat = None
            table_seat.leave()
        if feed := self._feed:
            self._feed = None
            feed.viewers.remove(self)
            feed.send(Leave(run=self._play.run, ticket=self._ticket))

    def take(self, frame: socket.GiveOrder | socket.SetPace | socket.Steer) -> None:
        if frame.t == "steer":
            self._pass_on(frame)
        elif len(self._unanswered) >= MOST_WAITING:
            self._say(socket.RunAnswerFrame(t="answer", n=frame.n, refusal=Refusal.TOO_FAST))
        else:
            self._unanswered.append(frame)
            if len(self._unanswered) == 1:
                self._send_next()

    def show(self, update: RunUpdate, frame: str) -> None:
        if rebuff := update.rebuffs.get(self._ticket):
            self.turn_away(rebuff)
            return
        if not update.epoch or not (self._in_step or self._ticket in update.welcomes):
            return
        if update.pace and update.pace != self._pace:
            self._pace = update.pace
            self._say(socket.PaceFrame(t="pace", pace=update.pace))
        if not self._in_step:
            self._opening, self._in_step = False, True
            self._send(f'{{"t":"whole","seat":{self._seat},"frame":{update.whole}}}')
            self._send_next()
        elif frame:
            self._send(frame)
        for ticket, n, refusal in update.answers:
            if ticket == self._ticket and self._unanswered and self._unanswered[0].n == n:
                self._unanswered.popleft()
                self._say(socket.RunAnswerFrame(t="answer", n=n, refusal=refusal))
                self._send_next()

    def lose_track(self, *, waiting: bool) -> None:
        if waiting and self._in_step:
            self._say(socket.WaitingFrame(t="waiting"))
        self._in_step = False

    def report(self) -> None:
        if self._feed:
            self._since_report = 0
            watch = Watch(
                run=self._play.run,
                ticket=self._ticket,
                seat=self._seat,
                page=self._play.page,
                address=self._address,
                wants_whole=not self._in_step,
                opening=self._opening,
                in_hall=self._play.room is not None,
            )
            self._feed.send(watch)

    def age(self) -> None:
        self.silence += 1
        self._since_report += 1
        self._since_sent += 1
        if self.silence > PAGE_SILENT_AFTER:
            self.turn_away(Refusal.UNAVAILABLE)
        if self._since_report >= REPORT_EVERY or not self._in_step:
            self.report()
        if self._since_sent > REPEAT_AFTER:
            self._send_next()

    async def _enter(self, runs: Runs, account: str | None, browser: Browser) -> None:
        try:
            seat = await self._find_seat(runs, account, browser)
        except Unavailable:
            self.turn_away(Refusal.UNAVAILABLE)
            return
        if seat is None:
            self.turn_away(Refusal.NO_SUCH_RUN)
            return
        self._seat, self._address, self._feed = seat, browser.address, runs.feeds.of(self._play.run)
        self._feed.viewers.add(self)
        self.report()

    async def _find_seat(self, runs: Runs, account: str | None, browser: Browser) -> int | None:
        if self._table_seat:
            return await self._table_seat.granted()
        if self._play.room:
            record = await runs.store.record(self._play.run)
            return SPECTATOR if record and record.room == self._play.room else None
        return await runs.seat(self._play.run, account, browser.secret)

    def _lose_seat(self, refusal: Refusal) -> None:
        if self._table_seat:
            self.turn_away(refusal)

    def _send_next(self) -> None:
        self._since_sent = 0
        if self._unanswered:
            self._pass_on(self._unanswered[0])

    def _pass_on(self, frame: socket.GiveOrder | socket.SetPace | socket.Steer) -> None:
        if self._feed and self._in_step:
            self._feed.send(Input(run=self._play.run, ticket=self._ticket, frame=frame))

    def _say(self, frame: socket.RunServerFrame) -> None:
        self._send(to_json(frame))
