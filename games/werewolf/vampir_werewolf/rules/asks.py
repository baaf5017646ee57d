"""What each seat is being asked. Both the phone's list and the refusals come from here, so they agree."""

from collections.abc import Callable, Set
from dataclasses import dataclass
from typing import Literal

from vampir_common.contracts.base import SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_werewolf.contracts.terms import Roll
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.roles import doctor, medium

_ON_ROLL: dict[Roll, Callable[[Play, SeatId], bool]] = {
    "living": lambda play, seat: play.cast[seat].alive,
    "prey": lambda play, seat: play.cast[seat].alive and not play.cast[seat].is_vampire,
    "unread": medium.can_read,
}


@dataclass(frozen=True, slots=True)
class Ask:
    kind: Literal["ready", "night", "shot", "poll", "vote"]
    roll: Roll | None = None
    barred: Set[SeatId] = frozenset()

    def allows(self, play: Play, target: SeatId) -> bool:
        return self.roll is not None and target not in self.barred and is_on(play, self.roll, target)

    def has_targets(self, play: Play) -> bool:
        return any(self.allows(play, target) for target in play.cast)


def is_on(play: Play, roll: Roll, seat: SeatId) -> bool:
    return seat in play.cast and play.has_entered(seat) and _ON_ROLL[roll](play, seat)


def ask_of(play: Play, seat: SeatId | None) -> Ask | Refusal:
    if seat is None or seat not in play.cast:
        return Refusal.NOT_PLAYING
    if play.phase == "shot" and seat == play.shooter:
        return Ask("shot", "living")
    if not play.cast[seat].alive:
        return Refusal.NOT_ALIVE
    if not play.has_entered(seat):
        return Refusal.NO_ACTION
    match play.phase:
        case "intro":
            return Ask("ready")
        case "night":
            return Refusal.NO_ACTION if play.classic else night_ask(play, seat)
        case "poll":
            return Ask("poll", "living", {seat})
        case "vote" | "revote":
            return Refusal.ACCUSED_CANNOT_VOTE if seat == play.day.accused else Ask("vote")
        case "shot":
            return Refusal.NO_ACTION
    return Refusal.WRONG_PHASE


def names_a_suspect(play: Play, seat: SeatId) -> bool:
    """A living seat with nobody to pick taps a name like the rest, so that no neighbour can tell."""
    if play.phase != "night" or play.classic or not (play.cast[seat].alive and play.has_entered(seat)):
        return False
    ask = night_ask(play, seat)
    return isinstance(ask, Refusal) or not ask.has_targets(play)


def night_ask(play: Play, seat: SeatId) -> Ask | Refusal:
    match play.cast[seat].role:
        case "vampire" | "doctor" if play.truce:
            return Refusal.NO_ACTION
        case "escort" | "seer" | "fool":
            return Ask("night", "living", {seat})
        case "doctor":
            return Ask("night", "living", doctor.barred(play, seat).keys())
        case "vampire" | "turned_cursed":
            return Ask("night", "prey")
        case "medium":
            return Ask("night", "unread")
    return Refusal.NO_ACTION
