"""Dedektif: learns whether two seats are truly of one team."""

from vampir_common.room.game import Chance
from vampir_werewolf.rules.play import team_of
from vampir_werewolf.rules.role import Action, Deed, Night, RoleSpec, Step


def _compare(night: Night, deed: Deed, chance: Chance) -> None:
    teams = {team_of(seat, night.cast[seat].side) for seat in deed.targets}
    deed.finding = "same" if len(teams) == 1 else "different"


ROLE = RoleSpec("detective", "village", Action("ask", Step.ASK, pair=True, find=_compare))
