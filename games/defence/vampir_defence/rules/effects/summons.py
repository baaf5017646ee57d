"""Effects that bring minions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from vampir_defence.rules import minions
from vampir_defence.rules.data import Amount
from vampir_defence.rules.effects.base import Effect, Named
from vampir_defence.rules.enemy import Enemy
from vampir_defence.rules.field import covers

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.kit import Kit
    from vampir_defence.rules.units import Unit


class Summon(Effect):
    """Companions, who stay for as long as their master."""

    kind: Literal["summon"]
    creature: str
    count: Amount

    @property
    def slot(self) -> str:
        return f"summon {self.creature}"

    def fit(self, kit: Kit) -> None:
        kit.summons.append(self)


class RaiseDead(Named):
    """From every so many `corpses` that fall on the ground in range, while it has fewer than `most`."""

    kind: Literal["raise"]
    creature: str
    most: Amount
    corpses: Amount

    def on_death(self, battle: Battle, unit: Unit, enemy: Enemy, killer: Unit) -> None:
        if enemy.road.flying or not covers(unit.cover, enemy):
            return
        corpses = unit.counters[self.name] = unit.counters.get(self.name, 0) + 1
        if corpses >= self.corpses and self.meter(battle, unit)[0] < self.most:
            unit.counters[self.name] = 0
            battle.cue(self.kind, *enemy.point, 0, unit.id)
            minions.call(battle, unit, self.creature, battle.new_id(), *enemy.point)

    def meter(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        return sum(minion.kind.id == self.creature for minion in unit.minions), self.most
