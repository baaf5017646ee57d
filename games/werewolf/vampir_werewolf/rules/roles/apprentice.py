"""Çırak: asks as a Seer on a night that begins with none alive."""

from dataclasses import replace

from vampir_common.contracts.base import SeatId
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.role import RoleSpec
from vampir_werewolf.rules.roles.seer import LOOK


def _has_no_master(play: Play, seat: SeatId) -> bool:
    return "seer" not in play.at_nightfall.values()


ROLE = RoleSpec("apprentice", "village", replace(LOOK, may_name=_has_no_master))
