"""Talents that change a hero's ability."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from vampir_defence.rules.data import Amount, Share, Span
from vampir_defence.rules.effects.base import Effect, merged
from vampir_defence.rules.effects.riders import AnyRider
from vampir_defence.rules.numbers import raised

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.kit import Kit
    from vampir_defence.rules.units import Unit


class Hone(Effect):
    """Adds riders to the ability, or replaces those of their kind."""

    stacks = True
    kind: Literal["hone"]
    effects: tuple[AnyRider, ...]

    @property
    def claims(self) -> list[str]:
        return [f"the ability's {effect.slot}" for effect in self.effects]

    def fit(self, kit: Kit) -> None:
        assert kit.ability
        kit.ability = replace(kit.ability, effects=tuple(merged([*kit.ability.effects, *self.effects])))


class Widen(Effect):
    stacks = True
    kind: Literal["widen"]
    percent: Amount

    def fit(self, kit: Kit) -> None:
        assert kit.ability
        kit.ability = replace(kit.ability, radius=raised(kit.ability.radius, self.percent))


class Quicken(Effect):
    """Its cooldown is that much shorter."""

    stacks = True
    kind: Literal["quicken"]
    percent: Share

    def fit(self, kit: Kit) -> None:
        assert kit.ability
        kit.ability = replace(kit.ability, ms=raised(kit.ability.ms, -self.percent))


class Echo(Effect):
    """The ability repeats itself after `ms`."""

    kind: Literal["echo"]
    ms: Span

    def on_ability(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        unit.counters["echo"] = battle.now + self.ms
        return 0, 0

    def on_tick(self, battle: Battle, unit: Unit) -> None:
        if unit.kit.ability and battle.now >= unit.counters.get("echo", battle.now + 1):
            del unit.counters["echo"]
            unit.kit.ability.act(battle, unit)
