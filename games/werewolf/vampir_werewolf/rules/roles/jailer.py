"""Gardiyan: locks a seat in for the night, where it can neither act nor be attacked."""

from vampir_werewolf.rules.role import (
    EVERY_ATTACK,
    Action,
    Deed,
    Defence,
    Layer,
    Night,
    RoleSpec,
    Step,
    oneself_and_last_nights,
)


def _lock_in(night: Night, deeds: list[Deed]) -> None:
    for deed in deeds:
        night.hinder(deed.target, "jailed")
        night.defences[deed.target].append(Defence(Layer.OUT_OF_REACH, EVERY_ATTACK, "locked_in", deed))


ROLE = RoleSpec(
    "jailer",
    "village",
    Action("jail", Step.JAIL, barred=oneself_and_last_nights, despite={"jailed", "blocked"}, act=_lock_in),
)
