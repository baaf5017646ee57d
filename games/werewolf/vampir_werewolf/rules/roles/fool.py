"""Deli: takes himself for a Seer, and learns what a coin says."""

from vampir_common.room.game import Chance
from vampir_werewolf.rules.role import Action, Deed, Night, RoleSpec, Step


def _toss(night: Night, deed: Deed, chance: Chance) -> None:
    # Asking twice must not unmask him.
    learned = night.play.cast[deed.seat].deeds.values()
    earlier = next((one.finding for one in learned if one.finding and one.targets == deed.targets), None)
    deed.finding = earlier or ("vampire" if chance.getrandbits(1) else "not_vampire")


ROLE = RoleSpec(
    "fool", "village", Action("ask", Step.ASK, find=_toss), believes_it_is="seer", in_the_rulebook=True
)
