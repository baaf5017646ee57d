"""Effects that help other units, or save lives."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from vampir_defence.rules import lives
from vampir_defence.rules.data import Amount, OrZero, Span
from vampir_defence.rules.effects.base import Effect
from vampir_defence.rules.enemy import DEAD, HIDDEN
from vampir_defence.rules.numbers import distance

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.kit import Kit
    from vampir_defence.rules.units import Unit


Stat = Literal["damage", "rate", "cooldown"]


class Bless(Effect):
    """An aura for the other towers within `radius`, or within its range."""

    kind: Literal["bless"]
    stat: Stat
    percent: Amount
    radius: OrZero = 0

    @property
    def slot(self) -> str:
        return f"bless {self.stat}"

    def fit(self, kit: Kit) -> None:
        kit.blessings.append(self)


class GrantSight(Effect):
    """The other towers in its range see the camouflaged."""

    kind: Literal["grant_sight"]

    def fit(self, kit: Kit) -> None:
        kit.grants_sight = True


class SoulEye(Effect):
    """Within the radius, all see the camouflaged."""

    kind: Literal["soul_eye"]
    radius: Amount

    def fit(self, kit: Kit) -> None:
        kit.eye = self.radius

    def on_tick(self, battle: Battle, unit: Unit) -> None:
        for enemy in battle.enemies.around(unit.x, unit.y, battle.lit(self.radius), DEAD):
            if enemy.veil & HIDDEN:
                enemy.veil &= ~HIDDEN
                enemy.enter("revealed", battle.now)


class Muse(Effect):
    """Heroes' abilities come back that much faster, wherever they are. The best counts."""

    kind: Literal["muse"]
    percent: Amount

    def fit(self, kit: Kit) -> None:
        kit.muse = self.percent


def _towers_around(battle: Battle, unit: Unit, radius: int) -> list[Unit]:
    return [tower for tower in battle.towers.values() if distance(unit.x, unit.y, tower.x, tower.y) <= radius]


class Rally(Effect):
    """In a skill: for the towers within its radius."""

    kind: Literal["rally"]
    stat: Stat
    percent: Amount
    ms: Span

    @property
    def slot(self) -> str:
        return f"rally {self.stat}"

    def cast(self, battle: Battle, unit: Unit, radius: int) -> None:
        for tower in _towers_around(battle, unit, radius):
            tower.rallies[self.stat, self.kind] = self.percent, battle.now + self.ms
        battle.refit_at = 0


class Ward(Effect):
    """In a skill: the towers within its radius are freed from silence, and safe from it."""

    kind: Literal["ward"]
    ms: Span

    def cast(self, battle: Battle, unit: Unit, radius: int) -> None:
        for tower in _towers_around(battle, unit, radius):
            tower.warded_until, tower.silenced_until = battle.now + self.ms, 0
        battle.refit_at = 0


class LeakShield(Effect):
    """In each wave. All shields together save no more than 5."""

    kind: Literal["leak_shield"]
    lives: Amount

    def fit(self, kit: Kit) -> None:
        kit.leak_shield = self.lives


class Mend(Effect):
    """Gives back lost lives, after every so many waves."""

    kind: Literal["mend"]
    lives: Amount
    waves: Amount

    def on_clear(self, battle: Battle, unit: Unit) -> None:
        if battle.cleared % self.waves == 0:
            lives.restore(battle, self.lives, unit.x, unit.y)


class Revive(Effect):
    """Once in a run, when the last life goes."""

    kind: Literal["revive"]
    lives: Amount

    def fit(self, kit: Kit) -> None:
        kit.revives = self.lives
