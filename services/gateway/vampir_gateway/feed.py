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
from vampir_gateway.pacing import Pacer

TICK = 0.25
REPEAT_AFTER = 0.4
PRESENCE_EVERY = 2.0
CAUGHT_UP_PER_TICK = 16
"""Of those whom a patch has waited for, so that the cost of seating does not grow with the hall."""

REPEATS = Counter("vampir_repeats", "Messages sent again for want of an answer")
RESYNCS = Counter("vampir_resyncs", "Times that a room's viewers were sent their whole view after a gap")


class Viewer(Protocol):
    ticket: str
    sender: Sender

    def show(self, *frames: str) -> None: ...
    def answered(self, n: int, refusal: Refusal | None, *frames: str) -> None:
        """The frames go ahead of the answer."""

    def turn_away(self, refusal: Refusal) -> None: ...


class Feed:
    def __init__(self, broker: Broker, pacer: Pacer, room: RoomId, when_empty: Callable[[], object]) -> None:
        self.room = room
        self._broker, self._pacer, self._when_empty = broker, pacer, when_empty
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
        self._pacer.take(viewer)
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
                    self._show(self._fanout.catch_up(CAUGHT_UP_PER_TICK))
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
        frames, take = self._fanout.frames(update.changes), self._pacer.take
        for ticket, audiences in update.welcomes.items():
            if self._unanswered.pop((ticket, None), None) and (newcomer := self._viewers.get(ticket)):
                frames[newcomer] = self._fanout.admit(
                    newcomer, newcomer.sender, audiences, update.changes.wholes
                )
        for ticket, rebuff in update.rebuffs.items():
            if ticket in self._viewers:
                self._viewers[ticket].turn_away(rebuff)
        for ticket, n, refusal in update.answers:
            # A viewer who has no view yet is answered on a repeat, so that the answer follows its effect.
            asker = self._viewers.get(ticket)
            if asker and asker in self._fanout and self._unanswered.pop((ticket, n), None):
                asker.answered(n, refusal, *take(asker), *([frames.pop(asker)] if asker in frames else []))
        if update.changes.routine:
            for viewer, frame in frames.items():
                self._pacer.offer(viewer, frame)
        else:
            self._show(frames)
        if update.gone or not all(update.changes.moves.values()):
            self._send_away(update)

    def _show(self, frames: dict[Viewer, str]) -> None:
        take = self._pacer.take
        for viewer, frame in frames.items():
            viewer.show(*take(viewer), frame)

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
        self._broker, self._pacer = broker, Pacer()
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
            self._feeds[room] = Feed(self._broker, self._pacer, room, lambda: self._feeds.pop(room))
        return self._feeds[room]
