"""Slowing, holding, moving and exposing an enemy, with the limits of each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vampir_defence.contracts.terms import Rank
from vampir_defence.rules.enemy import Enemy, Hold, StaggerBar
from vampir_defence.rules.numbers import PULSE, STEPS

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.units import Unit

MOST_SLOW: dict[Rank, int] = {"normal": 60, "elite": 40, "mini_boss": 40, "boss": 25}
MOST_EXPOSURE: dict[Rank, int] = {"normal": 60, "elite": 60, "mini_boss": 60, "boss": 40}
SHOVED: dict[Rank, int] = {"normal": 100, "elite": 100, "mini_boss": 50, "boss": 0}
SHOVE_EVERY = 750
IMMUNITY = 2500
RESOLVE_LASTS = 4000
"""After a hold has ended. A later one counts as the first again."""
STAGGER_LASTS = 1500
STAGGER_GROWS = 130
STAGGER_DRAINS_AFTER, STAGGER_DRAINS = 6000, 10
STAGGER_POINT = 10
"""The bar is kept in milliseconds of control, of which 1,000 make 100 points."""


def slow(battle: Battle, enemy: Enemy, percent: int, ms: int) -> None:
    if not enemy.kind.unslowable:
        enemy.add_level(enemy.slows, min(percent, MOST_SLOW[enemy.rank]), battle.now + ms)


def expose(battle: Battle, enemy: Enemy, percent: int, ms: int) -> None:
    percent = min(percent, MOST_EXPOSURE[enemy.rank])
    enemy.add_level(enemy.marks, percent, battle.now + ms)
    enemy.exposure = max(enemy.exposure, percent)


def sunder(battle: Battle, enemy: Enemy, points: int, ms: int) -> None:
    enemy.add_level(enemy.sunders, points, battle.now + ms)
    enemy.sundered = max(enemy.sundered, points)


def hold(battle: Battle, enemy: Enemy, how: Hold, ms: int) -> int:
    """Returns how long it is held, which its Resolve or its Stagger bar decides."""
    if enemy.bar:
        stagger(battle, enemy, ms)
        return 0
    count, forgotten_at = enemy.resolve.get(how, (0, 0))
    if battle.now >= forgotten_at:
        count = 0
    if count >= 2:
        if count == 2:
            enemy.resolve[how] = 3, battle.now + IMMUNITY
        return 0
    ms //= count + 1
    enemy.resolve[how] = count + 1, battle.now + ms + RESOLVE_LASTS
    enemy.enter(how, battle.now + ms)
    return ms


def stagger(battle: Battle, enemy: Enemy, ms: int) -> None:
    bar = enemy.bar
    if bar is None or "staggered" in enemy.states:
        return
    bar.fill, bar.filled_at = bar.fill + ms, battle.now
    if bar.fill >= bar.size:
        bar.fill, bar.size = 0, bar.size * STAGGER_GROWS // 100
        enemy.enter("staggered", battle.now + STAGGER_LASTS)
        battle.cue("staggered", *enemy.point, 0, enemy.id)


def drain_stagger(battle: Battle, bar: StaggerBar) -> None:
    if battle.now - bar.filled_at > STAGGER_DRAINS_AFTER:
        bar.fill = max(0, bar.fill - bar.size * STAGGER_DRAINS * PULSE // 100_000)


def shove(battle: Battle, source: Unit, enemy: Enemy, pixels: int) -> bool:
    """Back along its road or, by a negative distance, forwards."""
    key, steps = ("shove", source.id), pixels * STEPS * SHOVED[enemy.rank] // 100
    if not steps or battle.now < enemy.memory.get(key, 0) or battle.now >= enemy.unstoppable_at:
        return False
    enemy.memory[key] = battle.now + SHOVE_EVERY
    enemy.left = max(1, min(enemy.road.length, enemy.left + steps))
    return True


def pull(battle: Battle, source: Unit, enemy: Enemy, x: int, y: int, pixels: int) -> None:
    """Along its road, as near to the point as that distance allows."""

    def miss(by: int) -> int:
        at_x, at_y = enemy.road.point(min(enemy.road.length, enemy.left + by * STEPS))
        return (at_x - x) ** 2 + (at_y - y) ** 2

    shove(battle, source, enemy, min((0, pixels // 2, pixels, -pixels // 2, -pixels), key=miss))
