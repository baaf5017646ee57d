"""The game of the dead: each round they name whom they take for vampires, and learn nothing back."""

from vampir_common.contracts.base import MemberId, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.room.game import Decision
from vampir_common.room.people import Member
from vampir_werewolf.contracts.events import SuspectsNamed
from vampir_werewolf.contracts.terms import MOST_SUSPECTS
from vampir_werewolf.contracts.views import Oracle
from vampir_werewolf.rules import deck
from vampir_werewolf.rules.play import Guesses, Play

HONOURED = 5


def may_guess(play: Play, seat: SeatId | None) -> bool:
    return seat in play.cast and not play.cast[seat].alive and play.ending is None


def most(play: Play) -> int:
    """From the deck, which is public. The number of living vampires is not."""
    return min(MOST_SUSPECTS, deck.vampires_in(play.deck))


def held_by(play: Play, member: MemberId) -> list[SeatId]:
    return play.dead_guesses.get(member, {}).get(play.round, Guesses()).seats


def suspect(play: Play, member: Member | None, seats: list[SeatId]) -> Decision:
    own = play.seat_of(member)
    if member is None or own is None or not may_guess(play, own):
        return Refusal.NO_ACTION
    held = held_by(play, member.id)
    # A guess at a seat that has since died stands: its role may be known by now.
    settled = [seat for seat in held if not play.cast[seat].alive]
    suspects = list(dict.fromkeys([*settled, *seats]))
    if len(suspects) > most(play) or not {*settled, *play.living()}.issuperset(suspects):
        return Refusal.BAD_TARGET
    return [] if suspects == held else [SuspectsNamed(member=member.id, seat=own, suspects=suspects)]


def oracles(play: Play) -> list[Oracle]:
    """Those honoured at the end, under their names of the moment."""
    return [one for one in _best_first(play) if one["id"] in play.honoured]


def to_honour(play: Play) -> list[MemberId]:
    return [one["id"] for one in _best_first(play)[:HONOURED]]


def guessers(play: Play) -> list[MemberId]:
    return list(play.night_marks | play.dead_guesses)


def marks(play: Play, member: MemberId) -> list[bool]:
    """Whether each guess was right, over a player's nights and their rounds among the dead."""
    if member in play.insiders:
        return []
    rounds = play.dead_guesses.get(member, {}).values()
    return play.night_marks.get(member, []) + [one.marks[seat] for one in rounds for seat in one.seats]


def _best_first(play: Play) -> list[Oracle]:
    """Most hits first, then fewest guesses."""
    best = [
        Oracle(id=member, name=play.room.seats[member].name, hits=sum(theirs), guesses=len(theirs))
        for member in guessers(play)
        if any(theirs := marks(play, member))
    ]
    best.sort(key=lambda one: (-one["hits"], one["guesses"], play.room.seats[one["id"]].order))
    return best
