"""Effects that make gold. What comes from enemies is limited by the unit's purse, and offspring give none."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from vampir_defence.rules import economy
from vampir_defence.rules.data import Amount, Share, Span
from vampir_defence.rules.effects.base import Effect
from vampir_defence.rules.enemy import GONE, Enemy, Gilt
from vampir_defence.rules.numbers import share

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.kit import Kit
    from vampir_defence.rules.units import Unit


class Purse(Effect):
    """The most that it makes from enemies in a wave."""

    kind: Literal["purse"]
    gold: Amount

    def fit(self, kit: Kit) -> None:
        kit.purse = self.gold

    def meter(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        return unit.takings, self.gold


class Coin(Effect):
    kind: Literal["coin"]
    gold: Amount

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        if enemy.bounty:
            economy.take(battle, unit, self.gold, *enemy.point)


class Pilfer(Effect):
    """Once from each enemy."""

    kind: Literal["pilfer"]
    gold: Amount

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        if enemy.bounty and ("pilfer", unit.id) not in enemy.memory:
            enemy.memory["pilfer", unit.id] = 1
            economy.take(battle, unit, self.gold, *enemy.point)


class Loot(Effect):
    """For each of its own kills."""

    kind: Literal["loot"]
    gold: Amount

    def on_death(self, battle: Battle, unit: Unit, enemy: Enemy, killer: Unit) -> None:
        if killer is unit and enemy.bounty:
            economy.take(battle, unit, self.gold, *enemy.point)


class Gild(Effect):
    """Whoever kills a gilded enemy, it pays `percent` of its bounty again. The richest gilding counts."""

    kind: Literal["gild"]
    percent: Amount
    ms: Span

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        self.gild(battle, unit, enemy, self.percent)

    def gild(self, battle: Battle, unit: Unit, enemy: Enemy, percent: int) -> None:
        if enemy.gilt is None or enemy.gilt.until < battle.now or enemy.gilt.percent <= percent:
            enemy.gilt = Gilt(unit, percent, battle.now + self.ms)

    def on_death(self, battle: Battle, unit: Unit, enemy: Enemy, killer: Unit) -> None:
        if gilt := _own_gilt(battle, unit, enemy):
            economy.take(battle, unit, share(enemy.bounty, gilt.percent), *enemy.point)


def _own_gilt(battle: Battle, unit: Unit, enemy: Enemy) -> Gilt | None:
    gilt = enemy.gilt
    return gilt if gilt and gilt.source is unit and gilt.until >= battle.now else None


def _gild(battle: Battle, unit: Unit, enemy: Enemy, percent: int) -> None:
    for effect in unit.kit.riders:
        if isinstance(effect, Gild):
            effect.gild(battle, unit, enemy, share(effect.percent, percent))


class Enrich(Effect):
    """Gilds it, at `percent` of the unit's usual gilding."""

    kind: Literal["enrich"]
    percent: Amount

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        _gild(battle, unit, enemy, self.percent)


class GoldChain(Effect):
    """When one that it gilded dies, the nearest `most` are gilded."""

    kind: Literal["gold_chain"]
    radius: Amount
    most: Amount

    def on_death(self, battle: Battle, unit: Unit, enemy: Enemy, killer: Unit) -> None:
        if _own_gilt(battle, unit, enemy):
            battle.cue(self.kind, *enemy.point, self.radius, unit.id)
            for other in battle.enemies.nearest(*enemy.point, self.radius, GONE, self.most):
                _gild(battle, unit, other, 100)


class Income(Effect):
    """After each wave. A player's second such tower pays half, and the third a quarter."""

    kind: Literal["income"]
    gold: Amount

    def fit(self, kit: Kit) -> None:
        kit.income = self.gold


class Encore(Effect):
    """The bonus for an early call is `percent` of the usual."""

    kind: Literal["encore"]
    percent: Amount

    def fit(self, kit: Kit) -> None:
        kit.encore = self.percent


class Interest(Effect):
    """After each wave, on the gold in hand, up to `gold`."""

    kind: Literal["interest"]
    percent: Share
    gold: Amount

    def on_clear(self, battle: Battle, unit: Unit) -> None:
        gold = min(self.gold, share(unit.player.account.gold, self.percent))
        economy.earn(battle, unit.player, "income", gold)
        battle.cue("gold", unit.x, unit.y, gold, unit.id)
