"""The engine: the only writer of room state. Each room that has letters gets one task."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
from random import SystemRandom

import structlog
from prometheus_client import Counter, Gauge, Histogram
from pydantic_core import to_json

from vampir_common.contracts import bus
from vampir_common.contracts.base import RoomId
from vampir_common.contracts.journal import Commit
from vampir_common.contracts.refusals import Refusal
from vampir_common.ports import Ports
from vampir_common.ports.errors import Fenced, Unavailable
from vampir_common.shell.clock import now
from vampir_common.shell.partitions import Partitions
from vampir_engine.ledger import Ledger, RulesFailed

IDLE_SECONDS = 120
LONGEST_INBOX = 8192
"""Letters beyond it are dropped. Their senders repeat them."""

_MILESTONES = {"room_opened", "game_started", "game_finished"}

ROOMS = Gauge("vampir_rooms", "Rooms in this engine's memory")
EVENTS = Counter("vampir_events", "Events stored")
APPEND = Histogram("vampir_append_seconds", "Time to store a commit")

log = structlog.get_logger()


@dataclass
class Inbox:
    letters: deque[bus.Letter] = field(default_factory=deque)
    filled: asyncio.Event = field(default_factory=asyncio.Event)


async def run(ports: Ports) -> None:
    partitions = Partitions(ports.store, "engine")
    await partitions.work(lambda partition: Engine(ports, partitions).serve(partition))


class Engine:
    """One partition's rooms."""

    def __init__(self, ports: Ports, partitions: Partitions) -> None:
        self._broker, self._partitions = ports.broker, partitions
        self._inboxes: dict[RoomId, Inbox] = {}
        self._rooms = asyncio.TaskGroup()

    async def serve(self, partition: int) -> None:
        async with self._rooms, self._broker.listen(bus.inbox_subject(partition), self._receive):
            await asyncio.Event().wait()

    def _receive(self, payload: bytes) -> None:
        if not self._partitions.valid():
            return
        letter = bus.LETTER.validate_json(payload)
        inbox = self._inboxes.get(letter.room)
        if inbox is None:
            inbox = self._inboxes[letter.room] = Inbox()
            self._rooms.create_task(self._keep(letter.room, inbox))
        if len(inbox.letters) < LONGEST_INBOX:
            inbox.letters.append(letter)
            inbox.filled.set()

    async def _keep(self, room: RoomId, inbox: Inbox) -> None:
        """Whatever goes wrong, the room leaves memory, and the next letter loads it from the journal."""
        try:
            with ROOMS.track_inprogress():
                await self._take_turns(room, inbox)
        except (Fenced, Unavailable) as error:
            log.warning("room_dropped", room=room, error=repr(error))
        except RulesFailed as failure:
            order = failure.order
            log.error("rules_failed", room=room, command=order.command.type, exc_info=failure.__cause__)
            await self._tell(
                room, bus.Update(epoch=0, serial=0, answers=[(order.ticket, order.n, Refusal.UNAVAILABLE)])
            )
        except Exception as error:
            log.error("room_failed", room=room, exc_info=error)
        finally:
            del self._inboxes[room]

    async def _take_turns(self, room: RoomId, inbox: Inbox) -> None:
        entries = await self._broker.read(room)
        position = entries[-1].position if entries else 0
        ledger = Ledger((Commit.model_validate_json(entry.payload) for entry in entries), SystemRandom())
        del entries
        while self._partitions.valid():
            turn = ledger.turn(inbox.letters, now())
            if commit := turn.commit:
                kinds = {event.type for event in commit.events}
                with APPEND.time():
                    position = await self._broker.append(room, to_json(commit), kinds, position)
                EVENTS.inc(len(commit.events))
                for milestone in kinds & _MILESTONES:
                    log.info(milestone, room=room, version=commit.version)
            await self._tell(room, turn.update)
            if not inbox.letters and not (position and await _more_letters(inbox)):
                return

    async def _tell(self, room: RoomId, update: bus.Update) -> None:
        await self._broker.publish(bus.update_subject(room), to_json(update))


async def _more_letters(inbox: Inbox) -> bool:
    inbox.filled.clear()
    timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, inbox.filled.set)
    try:
        await inbox.filled.wait()
    finally:
        timer.cancel()
    return bool(inbox.letters)
