"""A member's choice: ready, a pick, a vote, a night's suspect or a declaration."""

from vampir_common.contracts.base import SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.room import clock
from vampir_common.room.game import Decision, Events, Moment
from vampir_common.room.people import Member
from vampir_werewolf.contracts import commands, events
from vampir_werewolf.contracts.terms import READY
from vampir_werewolf.rules import flow, guesses
from vampir_werewolf.rules.asks import Ask, ask_of, is_entranced, names_a_suspect
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.roles import ROLES

Choice = commands.Ready | commands.Pick | commands.Vote
Tap = Choice | commands.NameSuspect | commands.Suspect | commands.Declare


def tap(play: Play, member: Member | None, command: Tap, moment: Moment) -> Decision:
    if isinstance(command, commands.Suspect):
        return guesses.suspect(play, member, command.seats)
    seat = play.seat_of(member)
    if member is None or seat is None:
        return Refusal.NOT_PLAYING
    if isinstance(command, commands.NameSuspect):
        return _name_suspect(play, member, seat, command.target, moment)
    if isinstance(command, commands.Declare):
        return _declare(play, member, seat, command.backed, moment)
    return _choose(play, member, seat, command, moment)


def may_declare(play: Play, seat: SeatId) -> bool:
    character = play.cast[seat]
    able = character.alive and not character.revealed and ROLES[character.role].declared_weight is not None
    return able and play.phase == "discussion" and play.has_entered(seat)


def backers_needed(play: Play, seat: SeatId) -> int:
    return len(play.members(seat)) // 2 + 1


def _choose(play: Play, member: Member, seat: SeatId, command: Choice, moment: Moment) -> Decision:
    ask = ask_of(play, seat)
    if isinstance(ask, Refusal):
        return ask
    if is_entranced(play, seat, ask):
        return Refusal.ENTRANCED
    choice = _bars_input(play, moment) or _choice(play, ask, command)
    if isinstance(choice, Refusal):
        return choice
    if play.choices.get(seat, {}).get(member.id) == choice:
        return []
    return [events.ChoiceMade(member=member.id, seat=seat, choice=choice)]


def _name_suspect(play: Play, member: Member, seat: SeatId, target: str, moment: Moment) -> Decision:
    """It is refused when and as a pick would be, since a refusal shows on the phone."""
    if not play.cast[seat].alive:
        return Refusal.NOT_ALIVE
    if not names_a_suspect(play, seat):
        return Refusal.NO_ACTION
    choice = _bars_input(play, moment) or Ask("night", "living", {seat}).choice(play, target)
    if isinstance(choice, Refusal):
        return choice
    if play.night_suspects.get(member.id) == target:
        return []
    return [events.NightSuspectNamed(member=member.id, seat=seat, target=target)]


def _declare(play: Play, member: Member, seat: SeatId, backed: bool, moment: Moment) -> Decision:
    if not may_declare(play, seat):
        return Refusal.NO_ACTION
    return _bars_input(play, moment) or _back(play, member, seat, backed)


def _back(play: Play, member: Member, seat: SeatId, backed: bool) -> Events:
    if backed != (member.id in play.backers):
        yield events.DeclarationBacked(member=member.id, seat=seat, backed=backed)
    if backed and len(play.backers.intersection(play.members(seat))) >= backers_needed(play, seat):
        yield events.SeatDeclared(seat=seat)


def _bars_input(play: Play, moment: Moment) -> Refusal | None:
    """A night's first 0:00 is no deadline when its extra time is sure to follow."""
    refusal = clock.bars_input(play.room, moment.stamp)
    return None if refusal == Refusal.TOO_LATE and flow.extra_time_is_due(play) else refusal


def _choice(play: Play, ask: Ask, command: Choice) -> str | Refusal:
    match command:
        case commands.Vote() if ask.kind == "vote":
            return command.ballot
        case commands.Pick() if ask.roll:
            return ask.choice(play, command.target, command.second)
        case commands.Ready() if ask.kind == "ready":
            return READY
    return Refusal.WRONG_PHASE
