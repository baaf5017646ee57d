"""Toy Vampir: his death makes the next bite a rage."""

from vampir_common.contracts.base import SeatId
from vampir_common.room.game import Events
from vampir_werewolf.contracts.events import NextBiteChanged
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.role import RoleSpec
from vampir_werewolf.rules.roles.vampire import BITE


def _enrage(play: Play, seat: SeatId) -> Events:
    return [NextBiteChanged(seat=seat, change="rage")]


ROLE = RoleSpec("fledgling", "vampire", BITE, on_death=_enrage)
