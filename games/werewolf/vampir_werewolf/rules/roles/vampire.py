"""Vampir: the pack attacks the seat that most of its seats pick. An attacked Cursed joins it."""

from collections.abc import Container

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts.events import Attack
from vampir_werewolf.rules.play import Play, most_chosen


def favourites(play: Play) -> list[SeatId]:
    """More than one is a tie."""
    return most_chosen(target for seat, target in play.picks().items() if play.cast[seat].is_vampire)


def attack(play: Play, target: SeatId, protected: Container[SeatId], away: Container[SeatId]) -> Attack:
    if target in protected:
        return Attack(target=target, outcome="saved")
    if play.cast[target].role == "cursed":
        return Attack(target=target, outcome="turned")
    return Attack(target=target, outcome="away" if target in away else "killed")
