"""Phases and their clocks. The engine opens, pauses and resumes; the timer extends and ends them."""

from vampir_common.contracts.base import Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.commands import DeadlineExtended, DeadlineReached
from vampir_common.contracts.room.events import Clock, ClockSet, PhaseOpened
from vampir_common.room.game import Decision, Events, Game, Moment
from vampir_common.room.state import Room

OUTAGE: Millis = 3_000
"""A deadline noticed later than this was slept through, and nobody could play its last seconds."""
AFTER_OUTAGE: Millis = 15_000


def open_untimed(room: Room, name: str) -> Events:
    return [PhaseOpened(phase=room.phase + 1, name=name), ClockSet(clock=None)]


def open_timed(
    room: Room,
    name: str,
    length: Millis,
    now: Millis,
    *,
    closes: bool = True,
    paused: bool = False,
    grace: Millis = 0,
) -> Events:
    clock = _wound(room, room.phase + 1, length, now, closes=closes, paused=paused, grace=grace)
    return [PhaseOpened(phase=clock.phase, name=name), ClockSet(clock=clock)]


def start(room: Room, length: Millis, now: Millis) -> Events:
    """Gives the present phase a clock that closes it."""
    return [ClockSet(clock=_wound(room, room.phase, length, now, closes=True, paused=False, grace=0))]


def shorten(room: Room, to: Millis, now: Millis) -> Events:
    """Of a running clock. It keeps its length, so that a bar jumps ahead and does not start again."""
    assert room.clock
    return _revise(room.clock, deadline=now + to, requested=0) if left(room, now) > to else ()


def left(room: Room, now: Millis) -> Millis:
    return _left(room.clock, now) + room.clock.requested if room.clock else 0


def elapsed(room: Room, stamp: Millis) -> Millis:
    """How long the phase's clock had run. Pauses do not count."""
    assert room.clock
    if room.clock.deadline is None:
        return max(0, room.run_before_pause - ((room.clock.stopped or stamp) - stamp))
    # A tap that was held up across a pause must not seem to have come sooner for it.
    return max(room.run_before_pause, room.clock.length - (room.clock.deadline - stamp))


def run_on(room: Room, extra: Millis, now: Millis) -> Events:
    """Gives a phase that has just ended more time, exactly as the moderator's extra time would."""
    assert room.clock
    length = room.clock.length + extra
    if is_paused(room):
        return _revise(room.clock, remaining=extra, length=length)
    return _revise(room.clock, deadline=now + extra, length=length)


def is_paused(room: Room) -> bool:
    return room.clock is not None and room.clock.deadline is None


def bars_input(room: Room, stamp: Millis) -> Refusal | None:
    clock = room.clock
    if clock is None:
        return None
    if clock.deadline is None:
        return None if clock.stopped and stamp < clock.stopped else Refusal.PAUSED
    if not clock.closes or clock.requested or stamp <= clock.deadline + clock.grace:
        return None
    # After an outage the phase is about to pause, and will not close.
    return Refusal.PAUSED if stamp - clock.deadline > OUTAGE else Refusal.TOO_LATE


def add_time(room: Room, seconds: int) -> Decision:
    if room.clock is None:
        return Refusal.WRONG_PHASE
    return _revise(room.clock, requested=room.clock.requested + 1000 * seconds)


def pause(room: Room, paused: bool, now: Millis) -> Decision:
    clock = room.clock
    if clock is None:
        return Refusal.WRONG_PHASE
    if paused == (clock.deadline is None):
        return []
    if paused:
        return _stop(clock, now, remaining=_left(clock, now))
    return _revise(clock, deadline=now + _left(clock, now), remaining=None, stopped=None, outage=False)


def extend(room: Room, extended: DeadlineExtended) -> Events:
    clock = room.clock
    if clock is None or clock.revision != extended.revision:
        return []
    length = clock.length + clock.requested
    return _revise(
        clock, deadline=extended.deadline, remaining=extended.remaining, length=length, requested=0
    )


def run_out(room: Room, game: Game, reached: DeadlineReached, moment: Moment) -> Events:
    clock = room.clock
    if clock is None or clock.revision != reached.revision or clock.deadline is None:
        return []
    if moment.now - clock.deadline > OUTAGE or clock.is_out_of_reach(moment.now):
        length = clock.length + AFTER_OUTAGE
        return _stop(clock, moment.now, remaining=AFTER_OUTAGE, length=length, outage=True)
    return game.run_out(moment)


def _wound(
    room: Room, phase: int, length: Millis, now: Millis, *, closes: bool, paused: bool, grace: Millis
) -> Clock:
    return Clock(
        phase=phase,
        revision=room.revision + 1,
        deadline=None if paused else now + length,
        remaining=length if paused else None,
        length=length,
        closes=closes,
        grace=grace,
    )


def _left(clock: Clock, now: Millis) -> Millis:
    return clock.remaining or 0 if clock.deadline is None else max(0, clock.deadline - now)


def _stop(clock: Clock, now: Millis, **changes: Millis) -> Events:
    stopped = min(now, clock.deadline or now) if clock.closes else now
    return _revise(clock, deadline=None, stopped=stopped, **changes)


def _revise(clock: Clock, **changes: Millis | None) -> Events:
    return [ClockSet(clock=clock.model_copy(update={"revision": clock.revision + 1, **changes}))]
