"""Keeps one run in memory: loads it, stores its commits one at a time, and puts it away."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from prometheus_client import Counter, Histogram

from vampir_arena.repository import Gone, RunRepository
from vampir_arena.runtime import RunRuntime
from vampir_arena.viewers import Viewers
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.run.bus import RunMessage, RunUpdate, run_updates
from vampir_common.errors import Fenced, Unavailable
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.shell.logs import log
from vampir_common.shell.slicing import Slicer
from vampir_common.shell.vitals import SECONDS

IDLE_BEATS = 100

LOAD = Histogram("vampir_run_load_seconds", "Time to bring a run into memory", buckets=SECONDS)
DROPPED = Counter("vampir_runs_dropped", "Runs put out of memory by a fault", ["cause"])
BUGS = DROPPED.labels("bug")
"""Made now, so that an alert sees the series rise from 0."""


class RunKeeper:
    def __init__(self, ports: Ports, games: Registry, run: str) -> None:
        self.viewers = Viewers()
        self._run, self._broker, self._updates = run, ports.broker, run_updates(run)
        self._repository = RunRepository(ports, games, run)
        self._runtime: RunRuntime | None = None
        self._due = asyncio.Event()
        self._idle = 0
        self._leaving = False
        self._directed: set[str] = set()
        """The tickets of services that asked while it was loading."""
        self._fault: Exception | None = None

    @property
    def ticks_due(self) -> float:
        return self._runtime.ticks_due if self._runtime else 0

    @property
    def plays_in_hall(self) -> bool:
        return bool(self.ticks_due) and self._repository.control == "hall"

    async def keep(self, slicer: Slicer) -> None:
        """Whatever goes wrong, the run leaves memory, and its next viewer loads it from the journal."""
        try:
            await self._store_commits(await self._load(slicer))
        except Gone:
            self._runtime = None
            self._turn_all_away(Refusal.NO_SUCH_RUN)
            with suppress(Unavailable):
                await self._repository.erase()
        except (Fenced, Unavailable) as error:
            DROPPED.labels(type(error).__name__.lower()).inc()
            log.warning("run_dropped", run=self._run, error=repr(error))
        except Exception as error:
            BUGS.inc()
            log.error("run_failed", run=self._run, exc_info=error)
            self._turn_all_away(Refusal.RUN_FAILED)
        self._runtime = None

    def deliver(self, message: RunMessage) -> None:
        if message.t == "input":
            self._play(lambda runtime: runtime.take(message))
        elif message.t == "direct":
            self._idle = 0
            if self._runtime is None:
                self._directed.add(message.ticket)
            self._play(lambda runtime: runtime.direct(message))
        elif message.t == "replaced":
            self._fail(Gone())
        elif message.t == "leave":
            self.viewers.leave(message.ticket)
        elif oldest := self.viewers.watch(message):
            self._send(RunUpdate(rebuffs={oldest: Refusal.SUPERSEDED}))
        self._play(RunRuntime.viewers_changed)

    def beat(self) -> int:
        """Returns how many ticks it played."""
        self.viewers.age()
        self._idle = 0 if self.viewers.present else self._idle + 1
        if self._idle == 1:
            self._play(RunRuntime.viewers_changed)
        elif self._idle == IDLE_BEATS:
            self.put_away()
        return self._play(RunRuntime.beat) or 0

    def heartbeat(self) -> None:
        if self._runtime and self._runtime.recorder.behind:
            self._due.set()

    def put_away(self) -> None:
        """`keep` returns after one last commit."""
        self._play(lambda runtime: runtime.recorder.save())
        self._runtime, self._leaving = None, True
        self._due.set()

    async def _load(self, slicer: Slicer) -> RunRuntime:
        with LOAD.time():
            recorder = await self._repository.load()
            await slicer.finish(recorder.replay())
            runtime = RunRuntime(recorder, self.viewers, self._send, self._repository.control)
            # This commit fences out the last arena, which may also have died before it recorded progress.
            batch = runtime.batch()
            await self._repository.append(batch.commit, recorder.last_save)
        runtime.epoch = self._repository.position
        if not (self._leaving or self._fault):
            self._runtime = runtime
            self._play(RunRuntime.viewers_changed)
            self._play(lambda runtime: runtime.stored(batch))
        return runtime

    async def _store_commits(self, runtime: RunRuntime) -> None:
        # Whatever happens during an append goes into the next one together.
        last = False
        while not last:
            await self._due.wait()
            self._due.clear()
            if self._fault:
                raise self._fault
            last = self._leaving
            if runtime.urgent or runtime.recorder.behind:
                batch = runtime.batch()
                await self._repository.append(batch.commit, batch.commit.last_save)
                if not self._fault:
                    runtime.stored(batch)

    def _play(self, act: Callable[[RunRuntime], int | None]) -> int | None:
        """A bug in one run's rules must not reach the timer that all runs share."""
        if (runtime := self._runtime) is None:
            return None
        try:
            return act(runtime)
        except Exception as error:
            self._fail(error)
            return None
        finally:
            if runtime.urgent:
                self._due.set()

    def _fail(self, fault: Exception) -> None:
        self._runtime, self._fault = None, fault
        self._due.set()

    def _turn_all_away(self, refusal: Refusal) -> None:
        self._send(RunUpdate(rebuffs=dict.fromkeys([*self.viewers.present, *self._directed], refusal)))

    def _send(self, update: RunUpdate) -> None:
        self._broker.publish(self._updates, update)
