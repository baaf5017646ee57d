"""The engine: the only writer of room state. Each room that has messages gets one task."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import SystemRandom

from prometheus_client import Counter, Gauge

from vampir_common.contracts import bus
from vampir_common.contracts.base import RoomId
from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Fenced, Unavailable
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.shell.clock import now, wall
from vampir_common.shell.logs import log
from vampir_common.shell.partitions import Partitions
from vampir_engine import erasure, snapshot
from vampir_engine.repository import RoomRepository
from vampir_engine.retention import Calendar, RetentionJob
from vampir_engine.runtime import RoomRuntime, RulesFailed
from vampir_engine.turn_gate import TurnGate

IDLE_SECONDS = 10
"""A room that anyone has open is never idle, since its gateway keeps reporting presence."""
LULL = 0.1
"""Seconds without a message, after which a snapshot is unlikely to hold up the room's taps."""
LONGEST_INBOX = 8192
"""Messages beyond it are dropped. Their senders repeat them."""

ROOMS = Gauge("vampir_rooms", "Rooms in this engine's memory")
DROPPED = Counter("vampir_rooms_dropped", "Rooms put out of memory by a fault", ["cause"])


@dataclass
class Inbox:
    messages: deque[bus.Message] = field(default_factory=deque)
    filled: asyncio.Event = field(default_factory=asyncio.Event)
    idle: bool = False

    async def lull(self) -> bool:
        """Whether nothing arrives for a moment."""
        if not self.messages:
            self.filled.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(LULL):
                    await self.filled.wait()
        return not self.messages


async def run(ports: Ports, games: Registry, calendar: Calendar) -> None:
    RoomRuntime(games, [], SystemRandom())  # Loads the rules now, or the first room would wait for them.
    partitions, retention_job, gate = Partitions(ports, "engine"), RetentionJob(ports, calendar), TurnGate()
    await partitions.work(
        lambda partition: Engine(ports, games, partitions, gate).serve(partition, retention_job)
    )


class Engine:
    """One partition's rooms."""

    def __init__(self, ports: Ports, games: Registry, partitions: Partitions, gate: TurnGate) -> None:
        self._games, self._gate = games, gate
        self._ports, self._broker, self._partitions = ports, ports.broker, partitions
        self._inboxes: dict[RoomId, Inbox] = {}
        self._rooms = asyncio.TaskGroup()

    async def serve(self, partition: int, retention_job: RetentionJob) -> None:
        async with self._rooms, self._broker.listen(self._games.inbox(partition), self._deliver):
            self._broker.publish(bus.ENGINE_UP, partition)
            self._rooms.create_task(retention_job.run(partition))
            while True:
                await self._resume_erasures(partition)
                await asyncio.sleep(IDLE_SECONDS)
                for inbox in self._inboxes.values():
                    if inbox.idle:
                        inbox.filled.set()  # Woken with no messages, the room leaves memory.
                    inbox.idle = True

    async def _resume_erasures(self, partition: int) -> None:
        """Any message loads a room, which then finishes its erasure."""
        with suppress(Unavailable):
            for room in await erasure.unfinished(self._ports.store, partition):
                self._deliver(bus.PresenceReport(room=room, gateway="", online=[]))

    def _deliver(self, message: bus.Message) -> None:
        inbox = self._inboxes.get(message.room)
        if inbox is None:
            inbox = self._inboxes[message.room] = Inbox()
            self._rooms.create_task(self._keep(message.room, inbox))
        if len(inbox.messages) < LONGEST_INBOX:
            inbox.messages.append(message)
            inbox.idle = False
            inbox.filled.set()

    async def _keep(self, room: RoomId, inbox: Inbox) -> None:
        """Whatever goes wrong, the room leaves memory, and the next message loads it from the journal."""
        try:
            with ROOMS.track_inprogress():
                await self._take_turns(room, inbox)
        except (Fenced, Unavailable) as error:
            DROPPED.labels(type(error).__name__.lower()).inc()
            log.warning("room_dropped", room=room, error=repr(error))
        except RulesFailed as failure:
            DROPPED.labels("bug").inc()
            envelope = failure.envelope
            log.error("rules_failed", room=room, command=envelope.command.type, exc_info=failure.__cause__)
            self._broker.publish(
                bus.updates(room),
                bus.Update(epoch=0, serial=0, answers=[(envelope.ticket, envelope.n, Refusal.UNAVAILABLE)]),
            )
        except Exception as error:
            DROPPED.labels("bug").inc()
            log.error("room_failed", room=room, exc_info=error)
        finally:
            del self._inboxes[room]

    async def _take_turns(self, room: RoomId, inbox: Inbox) -> None:
        repository, updates = RoomRepository(self._ports, self._games, room), bus.updates(room)
        runtime, schedule = await repository.load(), repository.schedule
        # Whatever arrives during an append goes into the next turn together, so a busy room batches itself.
        while inbox.messages:
            await self._gate.wait()
            if not self._partitions.valid():
                return
            began = time.perf_counter()
            turn = runtime.turn(inbox.messages, now(), wall())
            self._gate.passed(time.perf_counter() - began)
            if turn.commit:
                await repository.append(turn.commit)
            if repository.erasing:
                # Viewers go at once. The answer waits until no file holds a name.
                self._broker.publish(updates, replace(turn.update, answers=[]))
                await repository.finish_erasing()
            self._broker.publish(updates, turn.update)
            if schedule.due and (schedule.overdue(time.monotonic()) or await inbox.lull()):
                schedule.restart(time.monotonic())
                self._rooms.create_task(
                    repository.save(snapshot.freeze(self._games, runtime.stored), repository.position)
                )
            if repository.position and not inbox.messages:
                inbox.filled.clear()
                await inbox.filled.wait()
