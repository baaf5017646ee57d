"""İftiracı: a servant who makes a seat seem a vampire for a night."""

from vampir_werewolf.rules.role import Action, Deed, Night, RoleSpec, Step
from vampir_werewolf.rules.roles.thrall import is_master


def _frame(night: Night, deeds: list[Deed]) -> None:
    night.framed.update(deed.target for deed in deeds)


ROLE = RoleSpec("framer", "servant", Action("frame", Step.BIND, act=_frame), knows=is_master)
