"""Büyücü: a servant who looks for the Seer."""

from vampir_common.room.game import Chance
from vampir_werewolf.rules.role import Action, Deed, Night, RoleSpec, Step
from vampir_werewolf.rules.roles.thrall import is_master


def _scry(night: Night, deed: Deed, chance: Chance) -> None:
    deed.finding = "seer" if night.cast[deed.target].id == "seer" else "not_seer"


ROLE = RoleSpec("sorceress", "servant", Action("ask", Step.ASK, find=_scry), knows=is_master)
