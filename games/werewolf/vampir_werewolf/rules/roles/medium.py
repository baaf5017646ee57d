"""Medyum: learns the true role of a dead seat."""

from vampir_common.contracts.base import SeatId
from vampir_common.contracts.vampir.terms import Finding
from vampir_engine.games.vampir.play import Play


def can_read(play: Play, target: SeatId) -> bool:
    character = play.cast[target]
    return not character.alive and character.died_in_phase < play.room.phase and not character.revealed


def find(play: Play, target: SeatId) -> Finding:
    return play.cast[target].role
