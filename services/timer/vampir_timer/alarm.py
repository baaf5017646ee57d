"""What a clock needs from the timer, and when. Pure."""

from dataclasses import dataclass

from vampir_common.contracts.base import Millis
from vampir_common.contracts.room.commands import DeadlineExtended, DeadlineReached
from vampir_common.contracts.room.events import Clock

IN_FLIGHT: Millis = 250
"""Lets a tap that reached its gateway in time reach the engine too."""


@dataclass(frozen=True)
class Alarm:
    at: Millis
    command: DeadlineExtended | DeadlineReached


def alarm_for(clock: Clock | None, now: Millis) -> Alarm | None:
    if clock is None:
        return None
    if clock.requested:
        deadline = None if clock.deadline is None else max(clock.deadline, now) + clock.requested
        remaining = None if clock.remaining is None else clock.remaining + clock.requested
        return Alarm(now, DeadlineExtended(revision=clock.revision, deadline=deadline, remaining=remaining))
    if clock.closes and clock.deadline is not None:
        due = now if clock.is_out_of_reach(now) else clock.deadline + clock.grace + IN_FLIGHT
        return Alarm(due, DeadlineReached(revision=clock.revision))
    return None
