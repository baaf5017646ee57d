"""A real room with no I/O, whose clock jumps from deadline to deadline."""

from collections.abc import Callable
from random import Random
from typing import Generic, TypeVar

from vampir_common.contracts.base import Command, Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.commands import DeadlineReached, OpenRoom
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.terms import MOST_PEOPLE
from vampir_common.room.aggregate import Aggregate
from vampir_common.room.game import Game, Moment
from vampir_common.room.state import Room

G = TypeVar("G", bound=Game)

HOST = senders.host("headless")


class Unplayable(ValueError):
    """Something was asked for that no game could do."""


class HeadlessGame(Generic[G]):
    def __init__(self, kind: str, rules: Callable[[Room], G], capacity: int = MOST_PEOPLE) -> None:
        self.room, self.chance = Room(kind=kind), Random(0)
        self.game = rules(self.room)
        self._aggregate = Aggregate(self.room, {kind: self.game})
        self.set_time(0)
        self.must(OpenRoom(code="", capacity=capacity, game=kind))

    @property
    def now(self) -> Millis:
        return self._moment.now

    def set_time(self, now: Millis) -> None:
        self._moment = Moment(now, now, self.chance)

    def send(self, command: Command, sender: Sender = HOST) -> Refusal | None:
        outcome = self._aggregate.handle(sender, self.room.phase, command, self._moment)
        return outcome if isinstance(outcome, Refusal) else None

    def must(self, command: Command, sender: Sender = HOST) -> None:
        if refusal := self.send(command, sender):
            raise Unplayable(f"{command.type} was refused: {refusal}")

    def wait(self) -> None:
        """Lets the clock run to 0:00, unless it is paused."""
        assert self.room.clock
        self.set_time(self.room.clock.deadline or self.now)

    def run_out(self) -> None:
        """Waits, and then does what the timer would."""
        assert self.room.clock
        self.wait()
        self.must(DeadlineReached(revision=self.room.clock.revision), senders.TIMER)
