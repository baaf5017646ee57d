"""What the moderator can do to a game in progress."""

from vampir_common.contracts.base import Command, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.vampir import commands, events
from vampir_engine.games.vampir import fate, flow
from vampir_engine.games.vampir.play import Play
from vampir_engine.room import clock
from vampir_engine.room.game import Decision, Moment, Script


def moderate(play: Play, command: Command, moment: Moment) -> Decision:
    match command, play.phase:
        case commands.ClosePhase(extra=extra), _:
            return flow.close_phase(play, moment) if extra == play.extra_time else Refusal.TOO_LATE
        case commands.Nominate(seat=seat), "discussion" | "poll":
            living = seat in play.cast and play.cast[seat].alive
            return _nominate(play, seat, moment) if living else Refusal.BAD_TARGET
        case commands.OpenPoll(), "discussion":
            return [_halt_discussion(play, moment), *flow.open_phase(play, "poll", moment)]
        case commands.CancelVote(), "poll" | "vote" | "revote":
            return _cancel_vote(play, moment)
        case commands.Reveal(seat=seat), _:
            return _reveal(play, seat)
    return Refusal.WRONG_PHASE


def remove(play: Play, seat: SeatId, moment: Moment) -> Decision:
    if play.phase == "shot" and seat == play.shooter:
        return _end_shot(play, seat, moment)
    if seat not in play.cast or not play.cast[seat].alive:
        return Refusal.NO_SUCH_SEAT
    return _remove(play, seat, moment)


def _remove(play: Play, seat: SeatId, moment: Moment) -> Script:
    yield from fate.die(play, seat, "removal")
    if team := fate.winner(play):
        yield from fate.finish(play, team)
    elif seat == play.day.accused and play.phase != "verdict":
        yield from _cancel_vote(play, moment)


def _end_shot(play: Play, shooter: SeatId, moment: Moment) -> Script:
    yield events.ShotTaken(seat=shooter, target=None)
    yield from flow.go_on(play, moment)


def _nominate(play: Play, seat: SeatId, moment: Moment) -> Script:
    yield flow.close_poll(play) if play.phase == "poll" else _halt_discussion(play, moment)
    yield events.Nominated(seat=seat)
    yield from flow.open_phase(play, "vote", moment)


def _halt_discussion(play: Play, moment: Moment) -> events.DiscussionHalted:
    return events.DiscussionHalted(remaining=clock.left(play.room, moment.now))


def _cancel_vote(play: Play, moment: Moment) -> Script:
    yield events.VoteCancelled()
    yield from flow.open_phase(play, "discussion", moment)


def _reveal(play: Play, seat: SeatId) -> Decision:
    character = play.cast.get(seat)
    if play.setup.rules.reveal != "moderator" or character is None or character.alive or character.revealed:
        return Refusal.CANNOT_REVEAL
    return [events.RoleRevealed(seat=seat, by_hand=True)]
