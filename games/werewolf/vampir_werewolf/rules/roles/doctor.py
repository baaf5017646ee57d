"""Doktor: stops the attacks on one seat, but for poison and a rage."""

from collections.abc import Mapping

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts.terms import Bar
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.role import ORDINARY_ATTACKS, Action, Deed, Defence, Layer, Night, RoleSpec, Step


def _barred(play: Play, doctor: SeatId) -> Mapping[SeatId, Bar]:
    rules, deeds = play.setup.rules, play.cast[doctor].deeds
    seats: dict[SeatId, Bar] = {} if rules.doctor_self else {doctor: "self"}
    if rules.doctor_repeat == "once":
        seats |= {deed.targets[0]: "already" for deed in deeds.values()}
    elif rules.doctor_repeat == "not_consecutive" and play.round - 1 in deeds:
        seats[deeds[play.round - 1].targets[0]] = "last_night"
    return seats


def _protect(night: Night, deeds: list[Deed]) -> None:
    for deed in deeds:
        night.defences[deed.target].append(Defence(Layer.PROTECTION, ORDINARY_ATTACKS, "saved", deed))


ROLE = RoleSpec(
    "doctor",
    "village",
    Action("protect", Step.PROTECT, barred=_barred, sleeps_in_a_truce=True, act=_protect),
    in_the_rulebook=True,
)
