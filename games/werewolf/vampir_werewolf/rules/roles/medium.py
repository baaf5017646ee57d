"""Medyum: learns the true role of a dead seat."""

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts.terms import Finding
from vampir_werewolf.rules.play import Play


def can_read(play: Play, target: SeatId) -> bool:
    character = play.cast[target]
    return not character.alive and character.died_in_phase < play.room.phase and not character.revealed


def find(play: Play, target: SeatId) -> Finding:
    return play.cast[target].role
