"""Effects that make a hit stronger, by whom it hits or how things stand."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from vampir_defence.contracts.terms import CELL, TICK
from vampir_defence.rules.data import Amount
from vampir_defence.rules.effects.base import Effect, Swing
from vampir_defence.rules.enemy import Enemy
from vampir_defence.rules.field import covers
from vampir_defence.rules.numbers import PULSE, distance, raised

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.units import Unit


Against = Literal["undead", "boss", "elite", "slowed", "unhurt", "gilded"]
"""`boss` takes in mini-bosses, `elite` both of those too, and `slowed` the frozen."""

IS: dict[Against, Callable[[Battle, Enemy], bool]] = {
    "undead": lambda _, enemy: enemy.kind.undead,
    "boss": lambda _, enemy: enemy.bar is not None,
    "elite": lambda _, enemy: enemy.rank != "normal",
    "slowed": lambda _, enemy: enemy.slow > 0 or "freeze" in enemy.states,
    "unhurt": lambda _, enemy: enemy.health == enemy.full,
    "gilded": lambda battle, enemy: enemy.gilt is not None and enemy.gilt.until >= battle.now,
}


class Bane(Effect):
    kind: Literal["bane"]
    against: Against
    percent: Amount

    @property
    def slot(self) -> str:
        return f"bane {self.against}"

    def bonus(self, battle: Battle, unit: Unit, enemy: Enemy) -> int:
        return self.percent if IS[self.against](battle, enemy) else 0


class Distance(Effect):
    """For each cell between them."""

    kind: Literal["distance"]
    percent: Amount

    def bonus(self, battle: Battle, unit: Unit, enemy: Enemy) -> int:
        return self.percent * distance(unit.x, unit.y, *enemy.point) // CELL


class LastLight(Effect):
    """Grows from nothing at the road's start to `percent` at its end."""

    kind: Literal["last_light"]
    percent: Amount

    def bonus(self, battle: Battle, unit: Unit, enemy: Enemy) -> int:
        return self.percent * (enemy.road.length - enemy.left) // enemy.road.length


class Comrades(Effect):
    """For each other class that has a tower within the radius."""

    kind: Literal["comrades"]
    percent: Amount
    radius: Amount

    def on_attack(self, battle: Battle, unit: Unit, swing: Swing) -> None:
        swing.power = raised(swing.power, self.percent * self.meter(battle, unit)[0])

    def meter(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        near = (
            one for one in battle.towers.values() if distance(unit.x, unit.y, one.x, one.y) <= self.radius
        )
        return len({tower.kind.id for tower in near}) - 1, len(unit.player.classes) - 1


class Vengeance(Effect):
    """For each life that the run has lost."""

    kind: Literal["vengeance"]
    percent: Amount
    most: Amount

    def on_attack(self, battle: Battle, unit: Unit, swing: Swing) -> None:
        swing.power = raised(swing.power, self.meter(battle, unit)[0])

    def meter(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        return min(self.most, self.percent * battle.lives_lost), self.most


class LastStand(Effect):
    """While no more than `lives` are left."""

    kind: Literal["last_stand"]
    lives: Amount
    percent: Amount

    def bonus(self, battle: Battle, unit: Unit, enemy: Enemy) -> int:
        return self.percent if battle.lives <= self.lives else 0


class ShieldFury(Effect):
    """For each life that the leak shield has saved in this wave."""

    kind: Literal["shield_fury"]
    percent: Amount

    def bonus(self, battle: Battle, unit: Unit, enemy: Enemy) -> int:
        return self.percent * battle.shielded


class Souls(Effect):
    """For each death in range, up to `most` deaths, until the field is clear."""

    kind: Literal["souls"]
    percent: Amount
    most: Amount

    def on_death(self, battle: Battle, unit: Unit, enemy: Enemy, killer: Unit) -> None:
        if covers(unit.cover, enemy):
            unit.counters["souls"] = min(self.most, unit.counters.get("souls", 0) + 1)

    def bonus(self, battle: Battle, unit: Unit, enemy: Enemy) -> int:
        return self.percent * unit.counters.get("souls", 0)

    def meter(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        return unit.counters.get("souls", 0), self.most


class Patience(Effect):
    """For each second of a wave spent standing, up to `most` percent. Setting off halves it."""

    kind: Literal["patience"]
    percent: Amount
    most: Amount

    def on_tick(self, battle: Battle, unit: Unit) -> None:
        if unit.walked_at < battle.now:
            waited = unit.counters.get("patience", 0) + self.percent * TICK
            unit.counters["patience"] = min(self.most * 1000, waited)

    def on_walk(self, battle: Battle, unit: Unit, pixels: int) -> None:
        if battle.now - unit.walked_at > PULSE:
            unit.counters["patience"] = unit.counters.get("patience", 0) // 2

    def bonus(self, battle: Battle, unit: Unit, enemy: Enemy) -> int:
        return self.meter(battle, unit)[0]

    def meter(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        return unit.counters.get("patience", 0) // 1000, self.most
