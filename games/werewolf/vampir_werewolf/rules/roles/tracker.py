"""İzci: learns where a seat went."""

from vampir_common.room.game import Chance
from vampir_werewolf.rules.role import Action, Deed, Night, RoleSpec, Step


def _track(night: Night, deed: Deed, chance: Chance) -> None:
    deed.finding = "visited"
    deed.seen = [host for visitor, host in night.visits() if visitor == deed.target]


ROLE = RoleSpec("tracker", "village", Action("ask", Step.ASK, find=_track))
