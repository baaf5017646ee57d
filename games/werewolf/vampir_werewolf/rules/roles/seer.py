"""Gözcü: learns whether a seat was a vampire when the night began."""

from vampir_common.contracts.base import SeatId
from vampir_common.contracts.vampir.terms import Finding
from vampir_engine.games.vampir.play import Play


def find(play: Play, target: SeatId) -> Finding:
    return "vampire" if play.cast[target].is_vampire else "not_vampire"
