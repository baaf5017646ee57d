"""Gözcü: learns whether a seat seems a vampire."""

from vampir_common.room.game import Chance
from vampir_werewolf.rules.role import Action, Deed, Night, RoleSpec, Step


def _look(night: Night, deed: Deed, chance: Chance) -> None:
    role = night.cast[deed.target]
    seems = role.side == "vampire" if role.seems_vampire is None else role.seems_vampire
    deed.finding = "vampire" if seems or deed.target in night.framed else "not_vampire"


LOOK = Action("ask", Step.ASK, find=_look)
ROLE = RoleSpec("seer", "village", LOOK, in_the_rulebook=True)
