"""Bekçi: learns who else came to a house."""

from vampir_common.room.game import Chance
from vampir_werewolf.rules.role import Action, Deed, Night, RoleSpec, Step


def _watch(night: Night, deed: Deed, chance: Chance) -> None:
    deed.finding = "visitors"
    deed.seen = [visitor for visitor, host in night.visits() if host == deed.target and visitor != deed.seat]


ROLE = RoleSpec("watcher", "village", Action("ask", Step.ASK, find=_watch))
