"""Deaths, and what follows from them at once."""

from collections.abc import Collection

from vampir_common.contracts.base import SeatId
from vampir_common.room.game import Events
from vampir_werewolf.contracts.events import RoleRevealed, SeatDied, SeatTurned
from vampir_werewolf.contracts.terms import Cause, Role
from vampir_werewolf.rules import lovers
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.roles import ROLES


def die(play: Play, seats: Collection[SeatId], cause: Cause) -> Events:
    """They die together, and with their lovers unless they are removed."""
    causes: dict[SeatId, Cause] = dict.fromkeys(seats, cause)
    if cause != "removal":
        causes |= dict.fromkeys(lovers.mourners(play, seats), "grief")
    rules = play.setup.rules
    revealing = rules.reveal == "always" or (
        rules.reveal == "after_rounds" and play.round > rules.hidden_rounds
    )
    for seat in causes:
        yield SeatDied(seat=seat, cause=causes[seat])
        if revealing:
            yield RoleRevealed(seat=seat)
    # By code point, which is the order in which Hunters shoot.
    for seat in sorted(causes, key=lambda seat: play.room.seats[seat].name):
        if cause != "removal" and (on_death := ROLES[play.cast[seat].role].on_death):
            yield from on_death(play, seat)
    for seat, role in turned_by(play, causes).items():
        yield SeatTurned(seat=seat, role=role)


def turned_by(play: Play, dead: Collection[SeatId]) -> dict[SeatId, Role]:
    """The living whom these deaths turn."""
    return {
        seat: turned.id
        for seat, character in play.cast.items()
        if (turned := ROLES[character.role].turns_into)
        and character.alive
        and seat not in dead
        and bound_to(play, seat) in dead
    }


def bound_to(play: Play, seat: SeatId) -> SeatId | None:
    kind = ROLES[play.cast[seat].dealt].bound_to
    return next((deed.targets[0] for deed in play.cast[seat].did(kind)), None) if kind else None
