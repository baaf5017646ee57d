"""Brings an enemy on to the field, as its wave makes it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vampir_defence.contracts.terms import TICK, WRITTEN_WAVES
from vampir_defence.rules.control import STAGGER_POINT
from vampir_defence.rules.enemy import Enemy, StaggerBar
from vampir_defence.rules.numbers import FINE, STEPS, raised, share

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.content import EnemyKind
    from vampir_defence.rules.waves import Wave

GROWTH = 1035
"""Thousandths of health from one wave to the next."""
PRESSURE_FROM, PRESSURE_EACH_WAVE, MOST_PRESSURE = 20, 2, 30
"""Percent more health for bosses."""
ELITE_BOUNTY = 20
BOUNTY_SHRINKS = 3
MOST_RESISTANCE = 80
PATIENCE = 20_000
"""An enemy that has been this long over twice its usual time can no longer be stopped, so every wave ends."""


def spawn(battle: Battle, wave: Wave, kind: EnemyKind, route: int, *, hidden: bool = False) -> Enemy:
    number, terrain = wave.plan.number, battle.terrain
    boss = kind.rank != "normal"
    mutators = () if boss else wave.plan.mutators
    road = terrain.roads[route % terrain.routes + (terrain.routes if kind.flying else 0)]
    pressure = min(MOST_PRESSURE, max(0, number - PRESSURE_FROM) * PRESSURE_EACH_WAVE) if boss else 0
    health = raised(
        kind.health * FINE * GROWTH ** (number - 1) // 1000 ** (number - 1),
        battle.difficulty.health - 100,
        battle.map.health - 100,
        wave.toughness - 100,
        pressure,
        *(mutator.health for mutator in mutators),
    )
    pace = raised(kind.speed * STEPS * TICK // 1000, *(mutator.speed for mutator in mutators))
    armour = sum(mutator.resistance for mutator in mutators)
    late = 100 + BOUNTY_SHRINKS * max(0, number - WRITTEN_WAVES)
    enemy = Enemy(
        id=battle.new_id(),
        kind=kind,
        wave=wave,
        road=road,
        left=road.length,
        health=health,
        full=health,
        pace=pace,
        physical=min(MOST_RESISTANCE, kind.physical + armour),
        magic=min(MOST_RESISTANCE, kind.magic + armour),
        rank="elite" if mutators else kind.rank,
        bounty=max(1, share(kind.bounty, (100 + ELITE_BOUNTY * len(wave.plan.mutators)) * 100 // late)),
        worth=kind.bounty,
        camouflaged=kind.camouflaged or hidden,
        regeneration=sum(one.regeneration for one in (*mutators, *kind.traits)),
        unstoppable_at=battle.now + 2 * TICK * road.length // pace + PATIENCE,
        bar=StaggerBar(kind.stagger * STAGGER_POINT) if boss else None,
        due=[],
    )
    enemy.due = [battle.now + ability.cooldown(battle, enemy) for ability in kind.abilities]
    battle.enemies.lanes[road.index].arrivals.append(enemy)
    wave.alive += 1
    return enemy


def beget(battle: Battle, parent: Enemy, kind: str, count: int) -> None:
    """Offspring pay nothing, so nobody gains by keeping their parent alive."""
    for place in range(count):
        child = spawn(battle, parent.wave, battle.content.enemy[kind], parent.road.index)
        behind = parent.left * child.road.length // parent.road.length + place * 12 * STEPS
        child.left, child.bounty, child.worth = min(child.road.length, behind), 0, 0
