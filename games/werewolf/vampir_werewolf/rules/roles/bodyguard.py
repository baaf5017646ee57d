"""Muhafız: dies in another's place."""

from vampir_werewolf.rules.role import ORDINARY_ATTACKS, Action, Deed, Defence, Layer, Night, RoleSpec, Step


def _stand_guard(night: Night, deeds: list[Deed]) -> None:
    for deed in deeds:
        night.defences[deed.target].append(Defence(Layer.GUARD, ORDINARY_ATTACKS, "guarded", deed))


def _fall(night: Night, deed: Deed) -> None:
    if deed.outcome == "saved":
        night.dead.add(deed.seat)


ROLE = RoleSpec(
    "bodyguard",
    "village",
    Action("guard", Step.PROTECT, sleeps_in_a_truce=True, act=_stand_guard, aftermath=_fall),
)
