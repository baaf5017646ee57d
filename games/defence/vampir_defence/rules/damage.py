"""The one way in which an enemy loses health, and what follows its death."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vampir_defence.contracts.terms import DamageType
from vampir_defence.rules import economy, experience
from vampir_defence.rules.enemy import DEAD, GONE, Enemy

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.units import Unit

STAGGERED_TAKES = 25


def hurt(
    battle: Battle,
    source: Unit,
    enemy: Enemy,
    amount: int,
    kind: DamageType,
    pierce: int = 0,
    *,
    direct: bool = True,
) -> None:
    """`pierce` is the percentage of its resistance that is ignored. Damage over time is not `direct`."""
    if enemy.veil & GONE:
        return
    if kind != "pure":
        resistance = (enemy.physical if kind == "physical" else enemy.magic) - enemy.sundered
        if resistance > 0:
            amount = amount * (10_000 - resistance * (100 - pierce)) // 10_000
    if enemy.exposure:
        amount = amount * (100 + enemy.exposure) // 100
    if enemy.bar:
        if "staggered" in enemy.states:
            amount = amount * (100 + STAGGERED_TAKES) // 100
        if kind != "pure" and battle.now <= enemy.shell_until:
            amount = amount * (100 - enemy.shell) // 100
        for trait in enemy.kind.traits:
            trait.on_hurt(battle, enemy, enemy.health - amount, direct=direct)
    if amount < enemy.health:
        enemy.health -= amount
        source.tally.damage += amount
    else:
        kill(battle, source, enemy)


def kill(battle: Battle, killer: Unit, enemy: Enemy) -> None:
    killer.tally.damage += enemy.health
    killer.tally.kills += 1
    enemy.health = 0
    enemy.veil |= DEAD
    enemy.wave.alive -= 1
    economy.pay_bounty(battle, killer.player, enemy.bounty)
    if battle.setup.mode == "arena":
        battle.sights.slayers.append((enemy.id, killer.player.index))
    experience.learn_from(battle, killer, enemy)
    for trait in enemy.kind.traits:
        trait.on_death(battle, enemy)
    for unit, effect in battle.death_hooks:
        effect.on_death(battle, unit, enemy, killer)
    if enemy.bar:
        battle.record.bosses[enemy.kind.id] = battle.record.bosses.get(enemy.kind.id, 0) + 1
        battle.chests[battle.new_id()] = battle.terrain.nearest_walkable(enemy.point, set(battle.towers))


def heal(enemy: Enemy, amount: int) -> None:
    if "withered" not in enemy.states and not enemy.veil & DEAD:
        enemy.health = min(enemy.full, enemy.health + amount)
