"""Medyum: learns the true role of a dead seat."""

from vampir_common.room.game import Chance
from vampir_werewolf.rules.role import Action, Deed, Night, RoleSpec, Step, nobody


def _read(night: Night, deed: Deed, chance: Chance) -> None:
    deed.finding = night.play.cast[deed.target].role


ROLE = RoleSpec(
    "medium",
    "village",
    Action("ask", Step.ASK, roll="unread", barred=nobody, find=_read),
    in_the_rulebook=True,
)
