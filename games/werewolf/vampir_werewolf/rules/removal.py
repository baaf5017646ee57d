"""A seat leaves the game by a host's hand. No removal may stall it."""

from collections.abc import Generator

from vampir_common.contracts.base import Event, SeatId
from vampir_common.room.game import Moment
from vampir_werewolf.contracts import events
from vampir_werewolf.contracts.terms import Phase
from vampir_werewolf.rules import autopilot, endings, fate, phases
from vampir_werewolf.rules.play import Play


def is_possible(play: Play, seat: SeatId) -> bool:
    return _is_shooting(play, seat) or (seat in play.cast and play.cast[seat].alive and not play.ending)


def is_on_trial(play: Play, seat: SeatId) -> bool:
    return seat == play.day.accused and play.phase in ("defence", "vote", "revote")


def remove(play: Play, seat: SeatId, moment: Moment) -> Generator[Event, None, Phase | None]:
    """Returns the next phase, if this one cannot go on."""
    if _is_shooting(play, seat):
        yield events.ShotTaken(seat=seat, target=None)
        return (yield from phases.go_on(play, moment))
    on_trial = is_on_trial(play, seat)
    yield from fate.die(play, [seat], "removal")
    if team := endings.winner(play):
        yield endings.decide(play, team)
        return "final"
    return (yield from cancel_vote(play)) if on_trial else None


def cancel_vote(play: Play) -> phases.Closing:
    return phases.leads_to(
        autopilot.after_a_trial(play) if play.autopilot else "discussion", [events.VoteCancelled()]
    )


def _is_shooting(play: Play, seat: SeatId) -> bool:
    return play.phase == "shot" and seat == play.shooter
