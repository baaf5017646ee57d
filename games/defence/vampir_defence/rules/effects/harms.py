"""Riders that damage an enemy, at once or over time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from vampir_defence.contracts.terms import DamageType
from vampir_defence.rules import ailments, control
from vampir_defence.rules.damage import hurt, kill
from vampir_defence.rules.data import Amount, Share, Span
from vampir_defence.rules.effects.base import Effect
from vampir_defence.rules.enemy import GONE, Ailment, Enemy
from vampir_defence.rules.field import covers
from vampir_defence.rules.numbers import FINE

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.units import Unit


def _mighty(unit: Unit, damage: int) -> int:
    return damage * FINE * unit.might // 1000


class Strike(Effect):
    """`percent` of the unit's own blow, with its bonuses."""

    kind: Literal["strike"]
    percent: Amount

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        blow, kit = unit.blow * self.percent // 100, unit.kit
        for effect in kit.bonuses:
            blow = blow * (100 + effect.bonus(battle, unit, enemy)) // 100
        hurt(battle, unit, enemy, blow, kit.attack.type, kit.pierce)


class Harm(Effect):
    kind: Literal["harm"]
    damage: Amount
    type: DamageType

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        hurt(battle, unit, enemy, _mighty(unit, self.damage), self.type)


class Wound(Effect):
    """Pure: `percent` of its remaining health. A boss or mini-boss takes `damage` and `stagger` instead."""

    kind: Literal["wound"]
    percent: Share
    damage: Amount
    stagger: Amount

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        control.stagger(battle, enemy, self.stagger * control.STAGGER_POINT)
        amount = _mighty(unit, self.damage) if enemy.bar else enemy.health * self.percent // 100
        hurt(battle, unit, enemy, amount, "pure")


class Execute(Effect):
    """Kills one that has no more than `percent` of its health left, unless it is a boss or mini-boss."""

    kind: Literal["execute"]
    percent: Share

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        if not enemy.bar and not enemy.veil & GONE and enemy.health * 100 <= enemy.full * self.percent:
            battle.cue(self.kind, *enemy.point, 0, unit.id)
            kill(battle, unit, enemy)


class Burn(Effect):
    """Magic `damage` a second."""

    kind: Literal["burn"]
    damage: Amount
    ms: Span

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        ailments.afflict(unit, enemy, "burn", _mighty(unit, self.damage), "magic", self.ms)


class Poison(Effect):
    """`damage` a second for each of up to `most` stacks."""

    kind: Literal["poison"]
    damage: Amount
    ms: Span
    most: Amount
    type: Literal["magic", "pure"] = "magic"

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        ailments.afflict(unit, enemy, "poison", _mighty(unit, self.damage), self.type, self.ms, self.most)


class Drain(Effect):
    """Pure: `percent` of its full health a second; on a boss or mini-boss, no more than `most`."""

    kind: Literal["drain"]
    percent: Share
    most: Amount
    ms: Span

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        damage = enemy.full * self.percent // 100
        ailments.afflict(
            unit, enemy, "drain", min(damage, self.most * FINE) if enemy.bar else damage, "pure", self.ms
        )


class Finish(Effect):
    """Uses up the unit's own poison on it, and deals `percent` of what that had still to do."""

    kind: Literal["finish"]
    percent: Amount

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        poison = enemy.ailments.pop(("poison", unit.id), None)
        if poison:
            battle.cue(self.kind, *enemy.point, 0, unit.id)
            hurt(
                battle,
                unit,
                enemy,
                poison.damage * poison.stacks * poison.pulses * self.percent // 100,
                poison.type,
            )


class Contagion(Effect):
    """When a poisoned enemy dies in range, its poisons pass to the nearest `most` around it."""

    kind: Literal["contagion"]
    radius: Amount
    most: Amount

    def on_death(self, battle: Battle, unit: Unit, enemy: Enemy, killer: Unit) -> None:
        poisons = ailments.poisons(enemy)
        if not poisons or not covers(unit.cover, enemy):
            return
        battle.cue(self.kind, *enemy.point, self.radius, unit.id)
        for other in battle.enemies.nearest(*enemy.point, self.radius, GONE, self.most):
            for poison in poisons:
                own = other.ailments.get(key := ("poison", poison.source.id))
                if own is None or own.stacks < poison.stacks:
                    other.ailments[key] = Ailment(
                        poison.source, poison.damage, poison.type, poison.pulses, poison.stacks
                    )
