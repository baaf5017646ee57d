"""A member's choice: ready, a pick or a vote."""

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.vampir.commands import Pick, Ready, Vote
from vampir_common.contracts.vampir.events import ChoiceMade
from vampir_common.contracts.vampir.terms import PASS, READY
from vampir_engine.games.vampir.asks import Ask, ask_of
from vampir_engine.games.vampir.play import Play
from vampir_engine.room import clock
from vampir_engine.room.game import Decision, Moment
from vampir_engine.room.state import Member


def choose(play: Play, member: Member | None, command: Ready | Pick | Vote, moment: Moment) -> Decision:
    if member is None or member.seat is None:
        return Refusal.NOT_PLAYING
    ask = ask_of(play, member.seat)
    if isinstance(ask, Refusal):
        return ask
    choice = clock.bars_input(play.room, moment.stamp) or _choice(play, ask, command)
    if isinstance(choice, Refusal):
        return choice
    if play.choices.get(member.seat, {}).get(member.id) == choice:
        return []
    return [ChoiceMade(member=member.id, seat=member.seat, choice=choice)]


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
