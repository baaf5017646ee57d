"""This gateway's link to one room: messages to its engine, repeated until answered, and updates back."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from prometheus_client import Counter

from vampir_common.contracts import bus
from vampir_common.contracts.base import RoomId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.senders import Sender
from vampir_common.errors import Unavailable
from vampir_common.ports.broker import Broker
from vampir_gateway.fanout import FanOut

TICK = 0.25
REPEAT_AFTER = 0.4
PRESENCE_EVERY = 2.0

REPEATS = Counter("vampir_repeats", "Messages sent again for want of an answer")
RESYNCS = Counter("vampir_resyncs", "Times that a room's viewers were sent their whole view after a gap")


class Viewer(Protocol):
    ticket: str
    sender: Sender

    def show(self, frame: str) -> None: ...
    def answered(self, n: int, refusal: Refusal | None) -> None: ...
    def turn_away(self, refusal: Refusal) -> None: ...


class Feed:
    def __init__(self, broker: Broker, room: RoomId, when_empty: Callable[[], object]) -> None:
        self.room = room
        self._broker, self._when_empty = broker, when_empty
        self._name = secrets.token_urlsafe(6)
        self._viewers: dict[str, Viewer] = {}
        self._fanout: FanOut[Viewer] = FanOut()
        self._position: tuple[int, int] | None = None
        self._unanswered: dict[tuple[str, int | None], tuple[float, bus.Message]] = {}
        """By ticket and number; a subscription has no number."""
        self._engine = bus.inbox(bus.partition_of(room))
        self._listening = False
        self._presence_due = time.monotonic() + PRESENCE_EVERY
        self._tickets = 0
        self._task = asyncio.create_task(self._run())

    def enter(self, viewer: Viewer) -> None:
        self._tickets += 1
        viewer.ticket = f"{self._name}{self._tickets}"
        self._viewers[viewer.ticket] = viewer
        self._subscribe(viewer)

    def leave(self, viewer: Viewer) -> None:
        self._viewers.pop(viewer.ticket, None)
        self._fanout.dismiss(viewer)
        self._presence_due = 0

    def submit(self, envelope: bus.Envelope) -> None:
        self._send((envelope.ticket, envelope.n), envelope)

    def engine_changed(self) -> None:
        self._repeat(sent_before=time.monotonic())
        self._presence_due = 0

    def _subscribe(self, viewer: Viewer) -> None:
        subscription = bus.Subscribe(
            room=self.room, viewer=viewer.sender, gateway=self._name, ticket=viewer.ticket
        )
        self._send((viewer.ticket, None), subscription)

    def _send(self, key: tuple[str, int | None], message: bus.Message) -> None:
        self._unanswered[key] = (time.monotonic(), message)
        if self._listening:
            self._broker.publish(self._engine, message)

    async def _run(self) -> None:
        with suppress(Unavailable):
            async with self._broker.listen(bus.updates(self.room), self._hear):
                self._listening = True
                for key, (_, message) in self._unanswered.items():
                    self._send(key, message)
                while self._viewers:
                    await asyncio.sleep(TICK)
                    self._repeat(sent_before=time.monotonic() - REPEAT_AFTER)
                    self._report_presence()
                self._when_empty()
                return
        self._when_empty()
        for viewer in list(self._viewers.values()):
            viewer.turn_away(Refusal.UNAVAILABLE)

    def _report_presence(self) -> None:
        if time.monotonic() >= self._presence_due:
            self._presence_due = time.monotonic() + PRESENCE_EVERY
            online = list({viewer.sender for viewer in self._viewers.values()})
            self._broker.publish(
                self._engine, bus.PresenceReport(room=self.room, gateway=self._name, online=online)
            )

    def _repeat(self, sent_before: float) -> None:
        for key, (sent, message) in list(self._unanswered.items()):
            if key[0] not in self._viewers:
                del self._unanswered[key]
            elif sent <= sent_before:
                REPEATS.inc()
                self._send(key, message)

    def _hear(self, update: bus.Update) -> None:
        if update.epoch and not self._advance(update):
            return
        for viewer, frame in self._fanout.frames(update.changes):
            viewer.show(frame)
        for ticket, audiences in update.welcomes.items():
            if self._unanswered.pop((ticket, None), None) and (newcomer := self._viewers.get(ticket)):
                newcomer.show(self._fanout.admit(newcomer, newcomer.sender, audiences, update.changes.wholes))
        for ticket, rebuff in update.rebuffs.items():
            if ticket in self._viewers:
                self._viewers[ticket].turn_away(rebuff)
        for ticket, n, refusal in update.answers:
            # A viewer who has no view yet is answered on a repeat, so that the answer follows its effect.
            asker = self._viewers.get(ticket)
            if asker and asker in self._fanout and self._unanswered.pop((ticket, n), None):
                asker.answered(n, refusal)
        if update.gone or not all(update.changes.moves.values()):
            self._send_away(update)

    def _send_away(self, update: bus.Update) -> None:
        for viewer in list(self._viewers.values()):
            if update.gone:
                viewer.turn_away(Refusal.NO_SUCH_ROOM)
            elif update.changes.moves.get(viewer.sender) == []:
                viewer.turn_away(Refusal.NOT_ALLOWED)

    def _advance(self, update: bus.Update) -> bool:
        """False for an update from the past."""
        last, position = self._position, (update.epoch, update.serial)
        if last and position <= last:
            return False
        self._position = position
        if last and position != (last[0], last[1] + 1):
            # What was missed may have taken someone out of an audience, so nobody stays in any.
            RESYNCS.inc()
            for viewer in self._viewers.values():
                self._fanout.dismiss(viewer)
                self._subscribe(viewer)
        return True


class Feeds:
    """A gateway listens only to the rooms that it has viewers of."""

    def __init__(self, broker: Broker) -> None:
        self._broker = broker
        self._feeds: dict[RoomId, Feed] = {}

    async def watch_engines(self) -> None:
        def hear(partition: int) -> None:
            for room, feed in self._feeds.items():
                if bus.partition_of(room) == partition:
                    feed.engine_changed()

        async with self._broker.listen(bus.ENGINE_UP, hear):
            await asyncio.Event().wait()

    def of(self, room: RoomId) -> Feed:
        if room not in self._feeds:
            self._feeds[room] = Feed(self._broker, room, lambda: self._feeds.pop(room))
        return self._feeds[room]
