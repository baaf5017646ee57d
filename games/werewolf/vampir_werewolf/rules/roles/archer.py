"""Okçu: has one arrow, and dies of remorse if it kills one of his own."""

from vampir_common.contracts.base import SeatId
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.role import Action, Deed, Night, RoleSpec, Step, attack


def _has_arrow(play: Play, seat: SeatId) -> bool:
    return not play.cast[seat].did("arrow")


def _regret(night: Night, deed: Deed) -> None:
    if deed.outcome == "killed" and night.cast[deed.target].side == "village":
        night.die_over("remorse", deed.seat, deed.target)


ROLE = RoleSpec(
    "archer",
    "village",
    Action("arrow", Step.ATTACK, may_name=_has_arrow, sleeps_in_a_truce=True, act=attack, aftermath=_regret),
)
