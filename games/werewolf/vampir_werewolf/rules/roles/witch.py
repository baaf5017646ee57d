"""Cadı: has one cure, for whoever is bitten, and one poison."""

from collections.abc import Sequence

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts.effects import EffectKind
from vampir_werewolf.contracts.terms import CURE
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.role import Action, Deed, Defence, Layer, Night, RoleSpec, Step


def _has_poison(play: Play, seat: SeatId) -> bool:
    return not play.cast[seat].did("poison")


def _cure_left(play: Play, seat: SeatId) -> Sequence[EffectKind]:
    return () if any(cure.outcome == "saved" for cure in play.cast[seat].did(CURE)) else (CURE,)


def _brew(night: Night, deeds: list[Deed]) -> None:
    for deed in deeds:
        if deed.kind == CURE:
            night.defences[None].append(Defence(Layer.CURE, {"bite"}, "cured", deed))
        else:
            night.attacks.append(deed)


ROLE = RoleSpec(
    "witch",
    "village",
    Action(
        "poison", Step.ATTACK, may_name=_has_poison, options=_cure_left, sleeps_in_a_truce=True, act=_brew
    ),
)
