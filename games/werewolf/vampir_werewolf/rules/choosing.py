"""A member's choice: ready, a pick, a vote or a night's suspect."""

from vampir_common.contracts.refusals import Refusal
from vampir_common.room import clock
from vampir_common.room.game import Decision, Moment
from vampir_common.room.people import Member
from vampir_werewolf.contracts.commands import Pick, Ready, Vote
from vampir_werewolf.contracts.events import ChoiceMade, NightSuspectNamed
from vampir_werewolf.contracts.terms import PASS, READY
from vampir_werewolf.rules import flow
from vampir_werewolf.rules.asks import Ask, ask_of, names_a_suspect
from vampir_werewolf.rules.play import Play


def choose(play: Play, member: Member | None, command: Ready | Pick | Vote, moment: Moment) -> Decision:
    if member is None or member.seat is None:
        return Refusal.NOT_PLAYING
    ask = ask_of(play, member.seat)
    if isinstance(ask, Refusal):
        return ask
    choice = _bars_input(play, moment) or _choice(play, ask, command)
    if isinstance(choice, Refusal):
        return choice
    if play.choices.get(member.seat, {}).get(member.id) == choice:
        return []
    return [ChoiceMade(member=member.id, seat=member.seat, choice=choice)]


def name_suspect(play: Play, member: Member | None, target: str, moment: Moment) -> Decision:
    """It is refused when and as a pick would be, since a refusal shows on the phone."""
    if member is None or member.seat not in play.cast:
        return Refusal.NOT_PLAYING
    if not play.cast[member.seat].alive:
        return Refusal.NOT_ALIVE
    if not names_a_suspect(play, member.seat):
        return Refusal.NO_ACTION
    if refusal := _bars_input(play, moment):
        return refusal
    if target != PASS and not Ask("night", "living", {member.seat}).allows(play, target):
        return Refusal.BAD_TARGET
    if play.night_suspects.get(member.id) == target:
        return []
    return [NightSuspectNamed(member=member.id, seat=member.seat, target=target)]


def _bars_input(play: Play, moment: Moment) -> Refusal | None:
    """A night's first 0:00 is no deadline when its extra time is sure to follow."""
    refusal = clock.bars_input(play.room, moment.stamp)
    return None if refusal == Refusal.TOO_LATE and flow.extra_time_is_due(play) else refusal


def _choice(play: Play, ask: Ask, command: Ready | Pick | Vote) -> str | Refusal:
    match command:
        case Vote() if ask.kind == "vote":
            return command.ballot
        case Pick() if ask.roll:
            legal = command.target == PASS or ask.allows(play, command.target)
            return command.target if legal else Refusal.BAD_TARGET
        case Ready() if ask.kind == "ready":
            return READY
    return Refusal.WRONG_PHASE
