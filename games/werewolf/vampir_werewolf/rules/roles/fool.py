"""Deli: takes himself for a Seer, and learns what a coin says."""

from vampir_common.contracts.base import SeatId
from vampir_common.room.game import Chance
from vampir_werewolf.contracts.terms import Finding, Role
from vampir_werewolf.rules.play import Play


def masked(role: Role) -> Role:
    return "seer" if role == "fool" else role


def find(play: Play, fool: SeatId, target: SeatId, chance: Chance) -> Finding:
    # Asking twice must not unmask him.
    earlier = [learned.finding for learned in play.cast[fool].learned if learned.target == target]
    says_vampire = earlier[0] == "vampire" if earlier else chance.getrandbits(1)
    return "vampire" if says_vampire else "not_vampire"
