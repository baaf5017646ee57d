"""Losing, saving and regaining lives."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vampir_defence.contracts.terms import TOKEN_GOLD, TOKEN_LIVES, Denial
from vampir_defence.rules import economy
from vampir_defence.rules.enemy import DEAD, Enemy

if TYPE_CHECKING:
    from vampir_defence.contracts.saves import Save
    from vampir_defence.rules.battle import Battle

MOST_SHIELDED = 5


def shield(battle: Battle) -> int:
    """The lives that will still be saved in this wave."""
    granted = sum(tower.kit.leak_shield for tower in battle.towers.values())
    return max(0, min(MOST_SHIELDED, granted) - battle.shielded)


def leak(battle: Battle, enemy: Enemy) -> None:
    enemy.veil |= DEAD
    enemy.wave.alive -= 1
    saved = min(enemy.kind.lives, shield(battle))
    lost = min(enemy.kind.lives - saved, battle.lives)
    battle.sights.leaks.append((enemy.id, lost))
    if saved:
        battle.shielded += saved
        battle.cue("shield", *enemy.point, saved)
    if not lost:
        return
    record, wave, kind = battle.record, enemy.wave.plan.number, enemy.kind.id
    record.leaks_by_wave[wave] = record.leaks_by_wave.get(wave, 0) + lost
    record.leaks_by_enemy[kind] = record.leaks_by_enemy.get(kind, 0) + lost
    battle.lives -= lost
    if not battle.lives and not _revive(battle):
        battle.result = "lost"


def restore(battle: Battle, count: int, x: int, y: int) -> None:
    count = min(count, battle.starting_lives - battle.lives)
    if count > 0:
        battle.lives += count
        battle.cue("lives", x, y, count)


def _revive(battle: Battle) -> bool:
    cleric = max(battle.units, key=lambda unit: unit.kit.revives)
    if battle.record.revived or not cleric.kit.revives:
        return False
    battle.record.revived = True
    battle.cue("revive", cleric.x, cleric.y, 0, cleric.id)
    restore(battle, cleric.kit.revives, cleric.x, cleric.y)
    return True


def revivable(battle: Battle | Save) -> bool:
    return battle.result == "lost" and not battle.record.gave_up


def spend_token(battle: Battle, receipt: str, after: int) -> Denial | None:
    if receipt in battle.record.tokens:
        return None
    if not revivable(battle) or after != len(battle.record.tokens):
        return "not_lost"
    battle.record.tokens.append(receipt)
    battle.result, battle.lives = "playing", TOKEN_LIVES
    for player in battle.players:
        economy.earn(battle, player, "life_tokens", TOKEN_GOLD)
    battle.cue("revive", battle.heroes[0].x, battle.heroes[0].y)
    return None
