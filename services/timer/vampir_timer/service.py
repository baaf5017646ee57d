"""The timer: extends and ends running clocks, working from each room's latest clock alone."""

import asyncio

from prometheus_client import Histogram

from vampir_common.contracts import bus
from vampir_common.contracts.base import RoomId
from vampir_common.contracts.journal import Commit
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.events import Clock, ClockSet
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.ports.broker import Entry
from vampir_common.ports.store import Values
from vampir_common.shell import logs
from vampir_common.shell.clock import now
from vampir_common.shell.partitions import Partitions
from vampir_common.shell.read_models import follow_journal
from vampir_common.shell.vitals import SECONDS
from vampir_timer.alarm import alarm_for

REPEAT_AFTER = 0.4
LONGEST_SLEEP = 1.0
"""A sleep does not count the time that a laptop's lid was shut, so the clock is read again."""

LATENESS = Histogram(
    "vampir_timer_lateness_seconds", "How long after its time an alarm first rang", buckets=SECONDS
)


def clocks_namespace(partition: int) -> str:
    return f"timer:clocks:{partition}"


async def run(ports: Ports, games: Registry) -> None:
    await Partitions(ports, "timer").work(lambda partition: Timer(ports, games, partition).serve())


class Timer:
    """One partition's clocks."""

    def __init__(self, ports: Ports, games: Registry, partition: int) -> None:
        self._ports, self._games, self._partition = ports, games, partition
        self._namespace = clocks_namespace(partition)
        self._ringing: dict[RoomId, asyncio.Task[None]] = {}

    async def serve(self) -> None:
        try:
            for room, clock in (await self._ports.store.get_all(self._namespace)).items():
                self._set(room, Clock.model_validate_json(clock))
            await follow_journal(
                self._ports, self._games, "timer", self._partition, {"clock_set"}, self._read
            )
        finally:
            for task in self._ringing.values():
                task.cancel()

    async def _read(self, entry: Entry, commit: Commit) -> Values:
        room = entry.room
        clock = [event.clock for event in commit.events if isinstance(event, ClockSet)][-1]
        self._set(room, clock)
        return {(self._namespace, room): clock.model_dump_json() if clock and room in self._ringing else None}

    def _set(self, room: RoomId, clock: Clock | None) -> None:
        if earlier := self._ringing.pop(room, None):
            earlier.cancel()
        if clock and alarm_for(clock, now()):
            self._ringing[room] = asyncio.create_task(self._ring(room, clock))

    async def _ring(self, room: RoomId, clock: Clock) -> None:
        """Rings until the engine records a newer clock."""
        rung = False
        while alarm := alarm_for(clock, now()):
            if (early := (alarm.at - now()) / 1000) > 0:
                await asyncio.sleep(min(early, LONGEST_SLEEP))
                continue
            envelope = bus.Envelope(
                room=room,
                sender=senders.TIMER,
                command=alarm.command,
                stamp=now(),
                page=room,
                n=clock.revision,
            )
            if not rung:
                LATENESS.observe(-early)
                logs.trace(
                    "alarm_rung",
                    room,
                    [(envelope.sender, envelope.page, envelope.n)],
                    command=envelope.command.type,
                )
            rung = True
            self._ports.broker.publish(bus.inbox(self._partition), envelope)
            await asyncio.sleep(REPEAT_AFTER)
