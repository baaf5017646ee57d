"""Gözcü: learns whether a seat was a vampire when the night began."""

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts.terms import Finding
from vampir_werewolf.rules.play import Play


def find(play: Play, target: SeatId) -> Finding:
    return "vampire" if play.cast[target].is_vampire else "not_vampire"
