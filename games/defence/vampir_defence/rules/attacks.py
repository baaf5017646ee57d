"""Units choose their targets, strike, and hit."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING

from vampir_defence.contracts.terms import TICK, Priority
from vampir_defence.rules.damage import hurt
from vampir_defence.rules.effects.base import Swing
from vampir_defence.rules.enemy import GONE, Enemy
from vampir_defence.rules.field import LEFT, by_distance

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.units import Unit

FLIGHT = 3 * TICK
_HEALTH = attrgetter("health")


def in_order(enemies: list[Enemy], priority: Priority, unit: Unit) -> list[Enemy]:
    if priority == "nearest":
        return by_distance(enemies, unit.x, unit.y)
    return sorted(enemies, key=_HEALTH if priority == "strongest" else LEFT, reverse=priority != "first")


def attack_all(battle: Battle) -> None:
    for unit, swing in battle.missiles.pop(battle.now, ()):
        _land(battle, unit, swing)
    within = battle.enemies.within
    for unit in battle.units:
        # What is left of a tick is carried over, so that a rate need not be a whole number of ticks.
        if unit.wait > 0:
            unit.wait -= TICK * 100
        while unit.wait <= 0:
            if unit.silenced or not (seen := within(unit.cover, unit.blind)):
                unit.wait = 0
                break
            _attack(battle, unit, seen)


def _attack(battle: Battle, unit: Unit, seen: list[Enemy]) -> None:
    kit = unit.kit
    if len(seen) > 1:
        seen = in_order(seen, unit.priority, unit)
    swing = Swing(seen, kit.pierce)
    for effect in kit.on_attack:
        effect.on_attack(battle, unit, swing)
    del seen[kit.targets :]
    unit.attacked_at = battle.now
    unit.wait += unit.period * 100 // (100 + swing.tempo) + swing.pause * 100
    shooter = -unit.id if swing.special else unit.id
    for target in seen:
        battle.sights.shots.append((shooter, target.id))
    if kit.attack.reach == "missile":
        battle.missiles.setdefault(battle.now + FLIGHT, []).append((unit, swing))
    else:
        _land(battle, unit, swing)


def _land(battle: Battle, unit: Unit, swing: Swing) -> None:
    for effect in swing.extras:
        effect.apply(battle, unit, swing.targets[0])
    blow = unit.blow * swing.power // 100
    for target in swing.targets:
        _hit(battle, unit, target, blow, swing.pierce)
        for effect in unit.kit.spreads:
            for other, percent in effect.spread(battle, unit, target):
                _hit(battle, unit, other, blow * percent // 100, swing.pierce)


def _hit(battle: Battle, unit: Unit, enemy: Enemy, blow: int, pierce: int) -> None:
    if enemy.veil & GONE:
        return
    kit = unit.kit
    for effect in kit.bonuses:
        blow = blow * (100 + effect.bonus(battle, unit, enemy)) // 100
    # Before the damage, so that what a hit leaves on an enemy counts even if it kills.
    for effect in kit.riders:
        effect.apply(battle, unit, enemy)
    hurt(battle, unit, enemy, blow, kit.attack.type, pierce)
