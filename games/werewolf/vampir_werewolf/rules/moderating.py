"""What the moderator can do to a game in progress."""

from itertools import chain

from vampir_common.contracts.base import Command, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.room import clock, groups
from vampir_common.room.game import Decision, Events, Moment
from vampir_werewolf.contracts import commands, events
from vampir_werewolf.rules import classic, deck, fate, flow
from vampir_werewolf.rules.play import Play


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
        case commands.AddGroup() as adding, _:
            return _add_group(play, adding, moment)
        case (commands.RecordPick() | commands.ShowResult()) as step, "night" if play.classic:
            return classic.decide(play, step, moment.chance)
    return Refusal.WRONG_PHASE


def remove(play: Play, seat: SeatId, moment: Moment) -> Decision:
    if play.phase == "shot" and seat == play.shooter:
        return _keeping_the_pause(play, _end_shot(play, seat, moment), moment)
    if seat not in play.cast or not play.cast[seat].alive:
        return Refusal.NO_SUCH_SEAT
    return _keeping_the_pause(play, _remove(play, seat, moment), moment)


def _keeping_the_pause(play: Play, removal: Events, moment: Moment) -> Events:
    """A removal may open another phase, but the moderator has not asked to play on."""
    paused = clock.is_paused(play.room)
    yield from removal
    if paused and not isinstance(pausing := clock.pause(play.room, True, moment.now), Refusal):
        yield from pausing


def _remove(play: Play, seat: SeatId, moment: Moment) -> Events:
    yield from fate.die(play, seat, "removal")
    if team := fate.winner(play):
        yield from fate.finish(play, team)
    elif seat == play.day.accused and play.phase != "verdict":
        yield from _cancel_vote(play, moment)


def _end_shot(play: Play, shooter: SeatId, moment: Moment) -> Events:
    yield events.ShotTaken(seat=shooter, target=None)
    yield from flow.go_on(play, moment)


def _nominate(play: Play, seat: SeatId, moment: Moment) -> Events:
    yield flow.close_poll(play) if play.phase == "poll" else _halt_discussion(play, moment)
    yield events.Nominated(seat=seat)
    yield from flow.open_phase(play, "vote", moment)


def _halt_discussion(play: Play, moment: Moment) -> events.DiscussionHalted:
    return events.DiscussionHalted(remaining=clock.left(play.room, moment.now))


def _cancel_vote(play: Play, moment: Moment) -> Events:
    yield events.VoteCancelled()
    yield from flow.open_phase(play, "discussion", moment)


def _add_group(play: Play, command: commands.AddGroup, moment: Moment) -> Decision:
    room = play.room
    if room.seating != "groups":
        return Refusal.NO_GROUPS
    if room.settings.host_plays:
        return Refusal.HOST_IS_PLAYING
    if refusal := groups.stranger_among(room, command.members) or deck.clash(
        {command.role: 1}, play.setup.rules
    ):
        return refusal
    waiting = groups.called(room, command.name)
    if not command.members and not (waiting and waiting.members):
        return Refusal.EMPTY_GROUP
    if waiting and waiting.id not in play.cast:
        return _enter(play, waiting.id, command, moment)
    opened = groups.new_group(room, command.name, moment)
    return (
        opened if isinstance(opened, Refusal) else chain([opened], _enter(play, opened.seat, command, moment))
    )


def _enter(play: Play, seat: SeatId, command: commands.AddGroup, moment: Moment) -> Events:
    yield from groups.move(play.room, command.members, seat)
    sign = classic.next_sign(play, command.role) if play.classic else None
    taken = events.SeatTaken(name=play.room.seats[seat].name, role=command.role, sign=sign)
    yield events.SeatsEntered(seats={seat: taken})
    if command.role == "vampire" and (team := fate.winner(play)):
        yield from fate.finish(play, team)


def _reveal(play: Play, seat: SeatId) -> Decision:
    character = play.cast.get(seat)
    if play.setup.rules.reveal != "moderator" or character is None or character.alive or character.revealed:
        return Refusal.CANNOT_REVEAL
    return [events.RoleRevealed(seat=seat, by_hand=True)]
