"""Enemies use their abilities, move, and reach the end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vampir_defence.rules import lives
from vampir_defence.rules.enemy import DEAD, FLYING, HIDDEN, PHASED, Enemy, Levels, State
from vampir_defence.rules.numbers import NEVER

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle

_DAZED: frozenset[State] = frozenset(["stun", "freeze", "staggered", "suppressed"])
_HALTED: frozenset[State] = frozenset(["stun", "freeze", "staggered", "root", "blocked"])
RETRY_AFTER = 500


def march(battle: Battle) -> None:
    now = battle.now
    for lane in battle.enemies.lanes:
        if not lane.enemies and not lane.arrivals:
            continue
        enemies = [enemy for enemy in lane.enemies + lane.arrivals if not enemy.veil & DEAD]
        lane.arrivals = []
        for enemy in enemies:
            if enemy.wake <= now:
                refresh(battle, enemy)
            enemy.left -= enemy.step
        lane.index(enemies)
        for enemy in enemies:
            if enemy.left > 0:
                break
            lives.leak(battle, enemy)


def refresh(battle: Battle, enemy: Enemy) -> None:
    """Forgets what has run out, uses what is ready, and says when that is next needed."""
    now, states = battle.now, enemy.states
    unstoppable = now >= enemy.unstoppable_at
    if states and min(states.values()) < now:
        states = enemy.states = {state: until for state, until in states.items() if until >= now}
    next_ability = _use_abilities(battle, enemy) if enemy.due else NEVER
    enemy.wake = min(next_ability, NEVER if unstoppable else enemy.unstoppable_at)
    enemy.slow = _highest(enemy, enemy.slows, now) if enemy.slows and not unstoppable else 0
    enemy.exposure = _highest(enemy, enemy.marks, now) if enemy.marks else 0
    enemy.sundered = _highest(enemy, enemy.sunders, now) if enemy.sunders else 0
    haste = enemy.enraged + (_highest(enemy, enemy.hastes, now) if enemy.hastes else 0)
    enemy.step = enemy.pace * (100 - enemy.slow) * (100 + haste) // 10_000
    hidden, veil = enemy.camouflaged, FLYING if enemy.road.flying else 0
    if states:
        enemy.wake = min(enemy.wake, min(states.values()) + 1)
        hidden = (hidden or "faded" in states) and "revealed" not in states
        if "phased" in states:
            veil |= PHASED
        if not unstoppable and not _HALTED.isdisjoint(states):
            enemy.step = 0
    enemy.veil = veil | HIDDEN if hidden else veil


def _highest(enemy: Enemy, levels: Levels, now: int) -> int:
    while levels:
        percent = max(levels)
        if levels[percent] >= now:
            enemy.wake = min(enemy.wake, levels[percent] + 1)
            return percent
        del levels[percent]
    return 0


def _use_abilities(battle: Battle, enemy: Enemy) -> int:
    for place, ability in enumerate(enemy.kind.abilities):
        if enemy.due[place] <= battle.now:
            used = _DAZED.isdisjoint(enemy.states) and ability.use(battle, enemy)
            enemy.due[place] = battle.now + (ability.cooldown(battle, enemy) if used else RETRY_AFTER)
    return min(enemy.due)
