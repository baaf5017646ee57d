"""This gateway's link to runs: messages to their arenas, repeated until answered, and frames back."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from vampir_common.contracts.bus import share_of
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.run.bus import ARENA_UP, RunMessage, RunUpdate, inbox_of, run_updates
from vampir_common.errors import Unavailable
from vampir_common.ports.broker import Broker
from vampir_gateway.feed import RESYNCS, TICK

ARENA_SILENT_AFTER = 6
"""Ticks of the feed."""


class RunViewer(Protocol):
    def show(self, update: RunUpdate, frame: str) -> None: ...
    def lose_track(self, *, waiting: bool) -> None: ...
    def report(self) -> None: ...
    def age(self) -> None: ...
    def turn_away(self, refusal: Refusal) -> None: ...


class RunFeed:
    def __init__(self, broker: Broker, run: str, when_empty: Callable[[], object]) -> None:
        self.viewers: set[RunViewer] = set()
        self._broker, self._run, self._when_empty = broker, run, when_empty
        self._inbox = inbox_of(run)
        self._position = (0, 0)
        self._listening, self._silence = False, 0
        self._task = asyncio.create_task(self._listen())

    def send(self, message: RunMessage) -> None:
        if self._listening:
            self._broker.publish(self._inbox, message)

    def report(self) -> None:
        for viewer in list(self.viewers):
            viewer.report()

    async def _listen(self) -> None:
        with suppress(Unavailable):
            async with self._broker.listen(run_updates(self._run), self._hear):
                self._listening = True
                self.report()
                while self.viewers:
                    await asyncio.sleep(TICK)
                    self._age()
                self._when_empty()
                return
        self._when_empty()
        for viewer in list(self.viewers):
            viewer.turn_away(Refusal.UNAVAILABLE)

    def _age(self) -> None:
        self._silence += 1
        for viewer in list(self.viewers):
            if self._silence == ARENA_SILENT_AFTER:
                viewer.lose_track(waiting=True)
            viewer.age()

    def _hear(self, update: RunUpdate) -> None:
        if update.epoch:
            last, position = self._position, (update.epoch, update.serial)
            if position <= last:
                return
            self._position, self._silence = position, 0
            if last[0] and position != (last[0], last[1] + 1):
                RESYNCS.inc()
                for viewer in self.viewers:
                    viewer.lose_track(waiting=False)
        frame = update.frame and f'{{"t":"frame","frame":{update.frame}}}'
        for viewer in list(self.viewers):
            viewer.show(update, frame)


class RunFeeds:
    """A gateway listens only to the runs that it has viewers of."""

    def __init__(self, broker: Broker) -> None:
        self._broker = broker
        self._feeds: dict[str, RunFeed] = {}

    async def watch_arenas(self) -> None:
        def hear(partition: int) -> None:
            for run, feed in list(self._feeds.items()):
                if share_of(run) == partition:
                    feed.report()

        async with self._broker.listen(ARENA_UP, hear):
            await asyncio.Event().wait()

    def of(self, run: str) -> RunFeed:
        if run not in self._feeds:
            self._feeds[run] = RunFeed(self._broker, run, lambda: self._feeds.pop(run))
        return self._feeds[run]
