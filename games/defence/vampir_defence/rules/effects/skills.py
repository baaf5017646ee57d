"""Skills, auras and traps, which act by the clock. A hero's ability is a skill that waits to be used."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from vampir_defence.contracts.terms import TICK
from vampir_defence.rules import ground
from vampir_defence.rules.attacks import in_order
from vampir_defence.rules.data import Amount, OrZero, Span
from vampir_defence.rules.effects.base import Named
from vampir_defence.rules.effects.bonuses import IS, Against
from vampir_defence.rules.effects.riders import AnyRider
from vampir_defence.rules.enemy import Enemy
from vampir_defence.rules.field import LEFT

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.units import Unit


MOST_STRUCK_SHOWN = 8
CROWD = 3
"""The thick of a crowd is where that many neighbours on each side lie closest together."""


class Cooling(Named):
    has_cooldown = True
    ms: Span

    def on_tick(self, battle: Battle, unit: Unit) -> None:
        left = unit.counters.get(self.name, 0) - TICK * unit.quickness // 100
        if left <= 0:
            left = self.ms if self.act(battle, unit) else 0
        unit.counters[self.name] = left

    def act(self, battle: Battle, unit: Unit) -> bool:
        raise NotImplementedError


class Skill(Cooling):
    """On up to `most` enemies within `radius`, or in range. One that `lasts` is a zone around the unit."""

    kind: Literal["skill"]
    aim: Literal["around", "strongest", "nearest", "crowd"]
    most: Amount
    radius: OrZero = 0
    against: Against | None = None
    lasts: OrZero = 0
    effects: tuple[AnyRider, ...]

    @property
    def needs_no_victim(self) -> bool:
        return bool(self.lasts) or any(effect.kind in ("rally", "ward") for effect in self.effects)

    def reach(self, battle: Battle, unit: Unit) -> int:
        return battle.lit(self.radius) or unit.range

    def act(self, battle: Battle, unit: Unit) -> bool:
        victims = self.victims(battle, unit)
        if used := bool(victims) or self.needs_no_victim:
            self.perform(battle, unit, victims)
        return used

    def victims(self, battle: Battle, unit: Unit, more: int = 0) -> list[Enemy]:
        enemies = battle.enemies
        seen = (
            enemies.around(unit.x, unit.y, battle.lit(self.radius), unit.blind)
            if self.radius
            else enemies.within(unit.cover, unit.blind)
        )
        if self.against:
            seen = [enemy for enemy in seen if IS[self.against](battle, enemy)]
        if not seen:
            return seen
        if self.aim == "crowd":
            return [_thick_of(sorted(seen, key=LEFT))]
        return in_order(seen, unit.priority if self.aim == "around" else self.aim, unit)[: self.most + more]

    def perform(self, battle: Battle, unit: Unit, victims: list[Enemy]) -> None:
        radius = self.reach(battle, unit)
        if self.aim != "crowd":  # Its burst is shown instead.
            battle.cue(self.name, unit.x, unit.y, radius, unit.id)
        if self.aim in ("strongest", "nearest"):
            for enemy in victims[:MOST_STRUCK_SHOWN]:
                battle.cue("struck", *enemy.point, enemy.id, unit.id)
        for effect in self.effects:
            effect.cast(battle, unit, radius)
        if self.lasts:
            until = battle.now + self.lasts
            battle.patches.append(
                ground.Patch(
                    battle.new_id(),
                    self.name,
                    unit,
                    unit.x,
                    unit.y,
                    radius,
                    self.effects,
                    until,
                    0,
                    self.most,
                )
            )
        else:
            ground.affect(battle, unit, victims, self.effects)


def _thick_of(enemies: list[Enemy]) -> Enemy:
    side = min(CROWD, (len(enemies) - 1) // 2)
    places = range(side, len(enemies) - side)
    return enemies[min(places, key=lambda place: enemies[place + side].left - enemies[place - side].left)]


class Aura(Named):
    """Twice a second, on every enemy in range."""

    kind: Literal["aura"]
    against: Against | None = None
    effects: tuple[AnyRider, ...]

    def on_pulse(self, battle: Battle, unit: Unit) -> None:
        seen = battle.enemies.within(unit.cover, unit.blind)
        if self.against:
            seen = [enemy for enemy in seen if IS[self.against](battle, enemy)]
        ground.affect(battle, unit, seen, self.effects)


class Trap(Cooling):
    """Laid on the road in range, up to `most` at a time. Each catches `charges` enemies."""

    kind: Literal["trap"]
    most: Amount
    charges: Amount
    effects: tuple[AnyRider, ...]

    def act(self, battle: Battle, unit: Unit) -> bool:
        if sum(snare.owner is unit for snare in battle.snares) >= self.most:
            return False
        stretches = [stretch for stretch in unit.cover if stretch[0] < battle.terrain.routes]
        if stretches:
            road, near, far = battle.chance.one_of(stretches)
            x, y = battle.terrain.roads[road].point(near + battle.chance.below(far - near + 1))
            battle.snares.append(
                ground.Snare(battle.new_id(), self.name, unit, x, y, self.effects, self.charges)
            )
        return bool(stretches)
