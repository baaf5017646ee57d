"""The arena: plays the runs of its partitions, all on one timer."""

import asyncio
import itertools
import time
from collections.abc import Iterator

from prometheus_client import Counter, Gauge

from vampir_arena import retention
from vampir_arena.halls import Halls
from vampir_arena.keeper import RunKeeper
from vampir_arena.runtime import BEAT
from vampir_common.addresses import is_loopback
from vampir_common.contracts.bus import share_of
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.run.bus import ARENA_UP, RunMessage, RunUpdate, Watch, arena_inbox, run_updates
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.shell.partitions import Partitions
from vampir_common.shell.slicing import Slicer, in_slices

MOST_RUNS = 150
"""That have a viewer, in one process."""
MOST_PER_ADDRESS = 50
"""A classroom behind one router. The machine's own programs are not counted."""
HEARTBEAT_EVERY = 10
"""Beats."""
MOST_BEHIND = 0.2
"""Seconds that the timer makes up for. After a longer stall, the rest is simply not played."""
PUT_AWAY_WITHIN = 1.0

RUNS = Gauge("vampir_runs", "Runs that have a viewer in this arena")
TICKS = Counter("vampir_ticks", "Ticks played")
TICKS_MISSED = Counter("vampir_ticks_missed", "Ticks that were due and not played, for want of time")


async def run(ports: Ports, games: Registry) -> None:
    partitions = Partitions(ports, "arena")
    arena = Arena(ports, games, partitions)
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(arena.keep_time())
        tasks.create_task(Partitions(ports, "halls").work(lambda share: Halls(ports, games, share).serve()))
        await partitions.work(arena.serve)


class Arena:
    def __init__(self, ports: Ports, games: Registry, partitions: Partitions) -> None:
        self._ports, self._games, self._partitions = ports, games, partitions
        self._keepers: dict[str, RunKeeper] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._any = asyncio.Event()
        self._replays = Slicer()
        RUNS.set_function(lambda: len(self._in_play()))

    async def serve(self, partition: int) -> None:
        try:
            async with self._ports.broker.listen(arena_inbox(partition), self._deliver):
                self._ports.broker.publish(ARENA_UP, partition)
                await retention.keep_sweeping(self._ports, partition)
        finally:
            await self._put_away([run for run in self._keepers if share_of(run) == partition])

    async def keep_time(self) -> None:
        while True:
            await self._any.wait()
            await self._beat_while_there_are_runs()
            self._any.clear()

    async def _beat_while_there_are_runs(self) -> None:
        due = time.monotonic()
        for beat in itertools.count():
            due += BEAT / 1000
            await asyncio.sleep(due - time.monotonic())
            if not self._keepers:
                return
            if (lost := time.monotonic() - due - MOST_BEHIND) > 0:
                due += lost
                TICKS_MISSED.inc(1000 * lost / BEAT * sum(one.ticks_due for one in self._keepers.values()))
            if self._partitions.valid():
                await in_slices(self._beats(until=due + BEAT / 1000))
            if beat % HEARTBEAT_EVERY == 0:
                # All at once, so that they share a write to the disk.
                for keeper in self._keepers.values():
                    keeper.heartbeat()

    def _beats(self, until: float) -> Iterator[None]:
        """A hall's clock does not wait, so other runs take turns at the time that its tables leave."""
        halls = {run: one for run, one in self._keepers.items() if one.plays_in_hall}
        others = {run: one for run, one in self._keepers.items() if run not in halls}
        for keeper in halls.values():
            TICKS.inc(keeper.beat())
            yield
        late = False
        for run, keeper in others.items():
            if late:
                TICKS_MISSED.inc(keeper.ticks_due)
            elif run in self._keepers:
                TICKS.inc(keeper.beat())
                self._keepers[run] = self._keepers.pop(run)
                late = bool(halls) and time.monotonic() > until
                yield

    def _deliver(self, message: RunMessage) -> None:
        keeper = self._keepers.get(message.run)
        if message.t == "watch" and not (keeper and keeper.viewers.present) and (full := self._full(message)):
            self._ports.broker.publish(run_updates(message.run), RunUpdate(rebuffs={message.ticket: full}))
            return
        if keeper is None and message.t in ("watch", "replaced", "direct"):
            keeper = self._keepers[message.run] = RunKeeper(self._ports, self._games, message.run)
            self._tasks[message.run] = task = asyncio.create_task(keeper.keep(self._replays))
            task.add_done_callback(lambda _: self._forget(message.run))
            self._any.set()
        if keeper:
            keeper.deliver(message)

    def _forget(self, run: str) -> None:
        del self._keepers[run], self._tasks[run]

    def _in_play(self) -> list[RunKeeper]:
        return [keeper for keeper in self._keepers.values() if keeper.viewers.present]

    def _full(self, watch: Watch) -> Refusal | None:
        if watch.in_hall:
            return None
        in_play = self._in_play()
        if len(in_play) >= MOST_RUNS:
            return Refusal.ARENA_FULL
        theirs = sum(any(one.address == watch.address for one in k.viewers.present.values()) for k in in_play)
        return (
            Refusal.TOO_MANY_RUNS if theirs >= MOST_PER_ADDRESS and not is_loopback(watch.address) else None
        )

    async def _put_away(self, runs: list[str]) -> None:
        """So that the next arena, which may be of another release, goes on from this very moment."""
        tasks = [self._tasks[run] for run in runs]
        for run in runs:
            self._keepers[run].put_away()
        try:
            if tasks:
                await asyncio.wait(tasks, timeout=PUT_AWAY_WITHIN)
        finally:
            for task in tasks:
                task.cancel()
