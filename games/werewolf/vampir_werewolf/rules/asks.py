"""What each seat is being asked. Both the phone's list and the refusals come from here, so they agree."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from vampir_common.contracts.base import SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_werewolf.contracts.terms import PAIR, PASS, Roll
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.role import Action
from vampir_werewolf.rules.roles import ROLES


def _is_unread(play: Play, seat: SeatId) -> bool:
    character = play.cast[seat]
    return not character.alive and character.died_in_phase < play.room.phase and not character.revealed


_ON_ROLL: dict[Roll, Callable[[Play, SeatId], bool]] = {
    "living": lambda play, seat: play.cast[seat].alive,
    "prey": lambda play, seat: play.cast[seat].alive and seat not in play.pack,
    "unread": _is_unread,
}


@dataclass(frozen=True, slots=True)
class Ask:
    kind: Literal["ready", "night", "shot", "poll", "vote"]
    roll: Roll | None = None
    barred: Collection[SeatId] = ()
    pair: bool = False
    options: Sequence[str] = ()
    spent: bool = False
    """Only its options are left."""

    def allows(self, play: Play, target: SeatId) -> bool:
        listed = self.roll is not None and is_on(play, self.roll, target)
        return listed and not self.spent and target not in self.barred

    def has_choices(self, play: Play) -> bool:
        allowed = (target for target in play.cast if self.allows(play, target))
        return bool(self.options) or any(islice(allowed, self.pair, None))

    def choice(self, play: Play, target: str, second: SeatId | None = None) -> str | Refusal:
        """A pick as it is stored: a pair has one spelling, so that a group decides by whole pairs."""
        if second is None and (target == PASS or target in self.options):
            return target
        named = sorted({target, second or target})
        whole = len(named) == 2 if self.pair else second is None
        return (
            PAIR.join(named) if whole and all(self.allows(play, one) for one in named) else Refusal.BAD_TARGET
        )


def is_on(play: Play, roll: Roll, seat: SeatId) -> bool:
    return seat in play.cast and play.has_entered(seat) and _ON_ROLL[roll](play, seat)


def ask_of(play: Play, seat: SeatId | None) -> Ask | Refusal:
    """As the room may know it. `is_entranced` says whether the seat can answer."""
    if seat is None or seat not in play.cast:
        return Refusal.NOT_PLAYING
    if play.phase == "shot" and seat == play.shooter:
        return Ask("shot", "living")
    if play.phase in ("defence", "last_words") and seat == play.day.accused:
        return Ask("ready")
    if not play.cast[seat].alive:
        return Refusal.NOT_ALIVE
    if not play.has_entered(seat):
        return Refusal.NO_ACTION
    match play.phase:
        case "intro":
            return Ask("ready")
        case "discussion" if play.autopilot:
            return Ask("ready")
        case "night":
            return Refusal.NO_ACTION if play.classic else night_ask(play, seat)
        case "poll":
            return Ask("poll", "living", {seat, *(play.day.tried if play.autopilot else ())})
        case "vote" | "revote":
            return Refusal.ACCUSED_CANNOT_VOTE if seat == play.day.accused else Ask("vote")
        case "shot":
            return Refusal.NO_ACTION
    return Refusal.WRONG_PHASE


def is_entranced(play: Play, seat: SeatId, ask: Ask) -> bool:
    return ask.kind in ("poll", "vote") and seat in play.day.entranced


def names_a_suspect(play: Play, seat: SeatId) -> bool:
    """A living seat with nobody to pick taps a name like the rest, so that no neighbour can tell."""
    if play.phase != "night" or play.classic or not (play.cast[seat].alive and play.has_entered(seat)):
        return False
    ask = night_ask(play, seat)
    return isinstance(ask, Refusal) or not ask.has_choices(play)


def action_tonight(play: Play, seat: SeatId) -> Action | None:
    action = ROLES[play.at_nightfall[seat]].action if seat in play.at_nightfall else None
    return action if action and is_due(play, action) else None


def is_due(play: Play, action: Action) -> bool:
    """By what everyone knows."""
    return not (action.sleeps_in_a_truce and play.truce) and not (action.first_night_only and play.round > 1)


def night_ask(play: Play, seat: SeatId) -> Ask | Refusal:
    action = action_tonight(play, seat)
    if action is None:
        return Refusal.NO_ACTION
    may_name, options = action.may_name(play, seat), action.options(play, seat)
    if not may_name and not options:
        return Refusal.NO_ACTION
    return Ask("night", action.roll, action.barred(play, seat), action.pair, options, spent=not may_name)
