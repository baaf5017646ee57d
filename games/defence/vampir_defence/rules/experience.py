"""How heroes gain levels."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate
from typing import TYPE_CHECKING

from vampir_defence.contracts.terms import NODE_COSTS, TOP_LEVEL
from vampir_defence.rules.field import covers
from vampir_defence.rules.numbers import FINE, raised

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.enemy import Enemy
    from vampir_defence.rules.units import Hero, Unit

OWN_KILL, ASSIST = 120, 40
"""Percent of the enemy's worth."""
DAMAGE_EACH_LEVEL = 10
THRESHOLDS = [0, *accumulate(raised(80 * FINE, *[30] * level) for level in range(TOP_LEVEL - 1))]


def level_of(experience: int) -> int:
    return bisect_right(THRESHOLDS, experience)


def progress(hero: Hero) -> int:
    """To the next level, in percent."""
    if hero.level == TOP_LEVEL:
        return 100
    start, end = THRESHOLDS[hero.level - 1 : hero.level + 1]
    return 100 * (hero.experience - start) // (end - start)


def points(hero: Hero) -> int:
    return hero.level - 1 - sum(sum(NODE_COSTS[:learnt]) for learnt in hero.talents)


def learn_from(battle: Battle, killer: Unit, enemy: Enemy) -> None:
    for hero in battle.heroes:
        if killer is hero:
            _gain(battle, hero, enemy.worth * OWN_KILL)
        elif hero.level < TOP_LEVEL and covers(hero.cover, enemy):
            _gain(battle, hero, enemy.worth * ASSIST)


def learn_from_wave(battle: Battle, hero: Hero, wave: int) -> None:
    _gain(battle, hero, 12 * FINE + wave * 3 * FINE // 2)


def _gain(battle: Battle, hero: Hero, amount: int) -> None:
    hero.experience += amount * hero.kind.learning // 100
    if (level := level_of(hero.experience)) > hero.level:
        hero.level, battle.refit_at = level, 0
        battle.cue("level_up", hero.x, hero.y, level, hero.id)
