"""What the moderator can do to a game in progress."""

from itertools import chain

from vampir_common.contracts.base import Command, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.room import clock, groups
from vampir_common.room.game import Decision, Events, Moment
from vampir_werewolf.contracts import commands, events
from vampir_werewolf.contracts.terms import Team
from vampir_werewolf.rules import classic, deck, endings, flow, phases, removal
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.roles import ROLES


def moderate(play: Play, command: Command, moment: Moment) -> Decision:
    match command, play.phase:
        case commands.Nominate() | commands.OpenPoll() | commands.CancelVote(), _ if play.autopilot:
            return Refusal.ON_AUTOPILOT
        case commands.ClosePhase() | commands.Reveal(), _ if play.autopilot and play.room.settings.host_plays:
            return Refusal.ON_AUTOPILOT
        case commands.ClosePhase(extra=extra), _:
            return flow.close_phase(play, moment) if extra == play.extra_time else Refusal.TOO_LATE
        case commands.Nominate(seat=seat), "discussion" | "poll":
            living = seat in play.cast and play.cast[seat].alive
            return _nominate(play, seat, moment) if living else Refusal.BAD_TARGET
        case commands.OpenPoll(), "discussion":
            return [_halt_discussion(play, moment), *flow.open_phase(play, "poll", moment)]
        case commands.CancelVote(), "poll" | "vote" | "revote":
            return flow.follow(play, removal.cancel_vote(play), moment)
        case commands.Reveal(seat=seat), _:
            return _reveal(play, seat)
        case commands.AddGroup() as adding, _:
            return _add_group(play, adding, moment)
        case (commands.RecordPick() | commands.ShowResult()) as step, "night" if play.classic:
            return classic.decide(play, step, moment.chance)
    return Refusal.WRONG_PHASE


def remove(play: Play, seat: SeatId, moment: Moment) -> Decision:
    # A host who plays may not cut a trial short, unless nobody is left in the accused's seat.
    if (
        play.autopilot
        and play.room.settings.host_plays
        and removal.is_on_trial(play, seat)
        and play.members(seat)
    ):
        return Refusal.ON_AUTOPILOT
    return _remove(play, seat, moment) if removal.is_possible(play, seat) else Refusal.NO_SUCH_SEAT


def end(play: Play, team: Team | None, moment: Moment) -> Events:
    return flow.follow(play, phases.leads_to("final", [endings.decide(play, team)]), moment)


def _remove(play: Play, seat: SeatId, moment: Moment) -> Events:
    """A removal may open another phase, but the moderator has not asked to play on."""
    paused = clock.is_paused(play.room)
    if phase := (yield from removal.remove(play, seat, moment)):
        yield from flow.open_phase(play, phase, moment)
    if paused and not isinstance(pausing := clock.pause(play.room, True, moment.now), Refusal):
        yield from pausing


def _nominate(play: Play, seat: SeatId, moment: Moment) -> Events:
    yield phases.close_poll(play) if play.phase == "poll" else _halt_discussion(play, moment)
    yield events.Nominated(seat=seat)
    yield from flow.open_phase(play, "vote", moment)


def _halt_discussion(play: Play, moment: Moment) -> events.DiscussionHalted:
    return events.DiscussionHalted(remaining=clock.left(play.room, moment.now))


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
    if ROLES[command.role].side == "vampire" and (team := endings.winner(play)):
        yield from end(play, team, moment)


def _reveal(play: Play, seat: SeatId) -> Decision:
    character = play.cast.get(seat)
    if play.setup.rules.reveal != "moderator" or character is None or character.alive or character.revealed:
        return Refusal.CANNOT_REVEAL
    return [events.RoleRevealed(seat=seat, by_hand=True)]
