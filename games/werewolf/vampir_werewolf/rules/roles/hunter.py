"""Avcı: takes one last shot on dying."""

from vampir_common.contracts.base import SeatId
from vampir_common.room.game import Events
from vampir_werewolf.contracts.events import ShotOwed
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.role import RoleSpec


def _take_aim(play: Play, seat: SeatId) -> Events:
    return [ShotOwed(seat=seat)]


ROLE = RoleSpec("hunter", "village", on_death=_take_aim, in_the_rulebook=True)
