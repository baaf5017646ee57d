"""Riders that hinder or weaken an enemy."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from vampir_defence.rules import control
from vampir_defence.rules.data import Amount, Share, Span
from vampir_defence.rules.effects.base import Effect, Swing
from vampir_defence.rules.enemy import GONE, Enemy, Hold

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.units import Unit


class Slow(Effect):
    kind: Literal["slow"]
    percent: Share
    ms: Span

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        control.slow(battle, enemy, self.percent, self.ms)


class Restrain(Effect):
    kind: Literal["hold"]
    how: Hold
    ms: Span

    @property
    def slot(self) -> str:
        return self.how

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        control.hold(battle, enemy, self.how, self.ms)


class Statue(Effect):
    """A freeze, in gold."""

    kind: Literal["statue"]
    ms: Span

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        if ms := control.hold(battle, enemy, "freeze", self.ms):
            enemy.enter("statue", battle.now + ms)


class Shock(Effect):
    """Every `count`th that this unit gives one enemy stuns it."""

    kind: Literal["shock"]
    count: Amount
    ms: Span

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        shocks = enemy.memory["shock", unit.id] = (enemy.memory.get(("shock", unit.id), 0) + 1) % self.count
        if not shocks:
            control.hold(battle, enemy, "stun", self.ms)


class Stagger(Effect):
    kind: Literal["stagger"]
    amount: Amount

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        control.stagger(battle, enemy, self.amount * control.STAGGER_POINT)


class Push(Effect):
    """Back along the road. To banish is to push a long way, with a flash."""

    kind: Literal["push", "banish"]
    px: Amount

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        x, y = enemy.point
        if not enemy.veil & GONE and control.shove(battle, unit, enemy, self.px) and self.kind == "banish":
            battle.cue(self.kind, x, y, 0, unit.id)


class Rewind(Effect):
    """Freezes for `ms` and puts back by `px`.

    An elite or mini-boss goes back half as far and is slowed instead; a boss is slowed and staggered.
    """

    kind: Literal["rewind"]
    ms: Span
    px: Amount
    stagger: Amount

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        control.shove(battle, unit, enemy, self.px // 2 if enemy.rank == "elite" else self.px)
        if enemy.rank == "normal":
            control.hold(battle, enemy, "freeze", self.ms)
        else:
            control.slow(battle, enemy, control.MOST_SLOW[enemy.rank], self.ms)
        if enemy.rank == "boss":
            control.stagger(battle, enemy, self.stagger * control.STAGGER_POINT)


class Mark(Effect):
    """Exposure."""

    kind: Literal["mark"]
    percent: Share
    ms: Span

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        control.expose(battle, enemy, self.percent, self.ms)


class Sunder(Effect):
    """Takes that many points from both resistances."""

    kind: Literal["sunder"]
    percent: Share
    ms: Span

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        control.sunder(battle, enemy, self.percent, self.ms)


class Wither(Effect):
    """It cannot be healed."""

    kind: Literal["wither"]
    ms: Span

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        enemy.enter("withered", battle.now + self.ms)


class Suppress(Effect):
    """It uses no ability, and does not regenerate, split or grow enraged."""

    kind: Literal["suppress"]
    ms: Span

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        enemy.enter("suppressed", battle.now + self.ms)


class Quarry(Effect):
    """The unit shoots at it first, harder and through armour. If it dies, the strongest in range is next."""

    kind: Literal["quarry"]
    percent: Amount
    pierce: Share
    ms: Span
    jumps: Amount

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        unit.counters |= {"quarry": enemy.id, "hunt_ends": battle.now + self.ms, "jumps": self.jumps}
        enemy.enter("hunted", battle.now + self.ms)

    def on_attack(self, battle: Battle, unit: Unit, swing: Swing) -> None:
        swing.targets.sort(key=lambda enemy: not self._hunts(unit, enemy))
        if self._hunts(unit, swing.targets[0]):
            swing.pierce = max(swing.pierce, self.pierce)

    def bonus(self, battle: Battle, unit: Unit, enemy: Enemy) -> int:
        return self.percent if self._hunts(unit, enemy) else 0

    def on_death(self, battle: Battle, unit: Unit, enemy: Enemy, killer: Unit) -> None:
        if self._hunts(unit, enemy) and unit.counters["jumps"]:
            for other in sorted(battle.enemies.within(unit.cover, unit.blind), key=lambda one: -one.health)[
                :1
            ]:
                unit.counters |= {"quarry": other.id, "jumps": unit.counters["jumps"] - 1}
                other.enter("hunted", unit.counters["hunt_ends"])

    def _hunts(self, unit: Unit, enemy: Enemy) -> bool:
        return "hunted" in enemy.states and enemy.id == unit.counters.get("quarry")
