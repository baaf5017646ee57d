"""Damage over time, and all else that happens to an enemy at each pulse."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vampir_defence.contracts.terms import DamageType
from vampir_defence.rules import control
from vampir_defence.rules.damage import heal, hurt
from vampir_defence.rules.enemy import Ailment, Enemy
from vampir_defence.rules.numbers import PULSE

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.units import Unit


def afflict(
    source: Unit, enemy: Enemy, name: str, each_second: int, kind: DamageType, ms: int, most: int = 1
) -> None:
    """Adds a stack, up to `most`, and renews them all. Each source has its own."""
    damage, pulses = each_second * PULSE // 1000, ms // PULSE
    ailment = enemy.ailments.get((name, source.id))
    if ailment is None:
        enemy.ailments[name, source.id] = Ailment(source, damage, kind, pulses, 1)
        return
    if damage >= ailment.damage:
        ailment.damage, ailment.type = damage, kind
    if pulses > ailment.pulses:
        ailment.pulses = pulses
    if ailment.stacks < most:
        ailment.stacks += 1


def poisons(enemy: Enemy) -> list[Ailment]:
    return [ailment for (name, _), ailment in enemy.ailments.items() if name == "poison"]


def pulse(battle: Battle) -> None:
    for enemy in list(battle.enemies):
        if enemy.ailments:
            for key, ailment in list(enemy.ailments.items()):
                hurt(
                    battle, ailment.source, enemy, ailment.damage * ailment.stacks, ailment.type, direct=False
                )
                ailment.pulses -= 1
                if ailment.pulses <= 0:
                    del enemy.ailments[key]
        if enemy.regeneration and "suppressed" not in enemy.states:
            heal(enemy, enemy.full * enemy.regeneration * PULSE // 100_000)
        if enemy.bar:
            control.drain_stagger(battle, enemy.bar)
