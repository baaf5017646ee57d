"""What acts on an area, at once or while it lies on the ground."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from vampir_defence.rules import control
from vampir_defence.rules.enemy import FLYING, GONE, Enemy

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.effects.base import Effect
    from vampir_defence.rules.units import Unit

SNARE_RADIUS = 16
MOST_IN_A_ZONE = 10


@dataclass(slots=True, eq=False)
class Patch:
    """A zone's ground."""

    id: int
    name: str
    owner: Unit
    x: int
    y: int
    radius: int
    effects: Sequence[Effect]
    until: int
    pull: int = 0
    most: int = MOST_IN_A_ZONE


@dataclass(slots=True, eq=False)
class Snare:
    """A trap that has been laid."""

    id: int
    name: str
    owner: Unit
    x: int
    y: int
    effects: Sequence[Effect]
    charges: int
    caught: set[int] = field(default_factory=set)


def affect(battle: Battle, unit: Unit, enemies: list[Enemy], effects: Sequence[Effect]) -> None:
    for enemy in enemies:
        for effect in effects:
            effect.apply(battle, unit, enemy)


def affect_area(
    battle: Battle, unit: Unit, x: int, y: int, radius: int, most: int, effects: Sequence[Effect], pull: int
) -> None:
    enemies = battle.enemies.nearest(x, y, radius, unit.blind, most)
    affect(battle, unit, enemies, effects)
    if pull:
        for enemy in enemies:
            control.pull(battle, unit, enemy, x, y, pull)


def pulse_patches(battle: Battle) -> None:
    battle.patches = [patch for patch in battle.patches if patch.until >= battle.now]
    for patch in list(battle.patches):
        affect_area(
            battle, patch.owner, patch.x, patch.y, patch.radius, patch.most, patch.effects, patch.pull
        )


def spring_snares(battle: Battle) -> None:
    """A trap needs no eyes, so camouflage is no help against it."""
    for snare in battle.snares:
        for enemy in battle.enemies.around(snare.x, snare.y, SNARE_RADIUS, GONE | FLYING):
            if snare.charges and enemy.id not in snare.caught:
                snare.caught.add(enemy.id)
                snare.charges -= 1
                battle.cue(snare.name, snare.x, snare.y, SNARE_RADIUS)
                affect(battle, snare.owner, [enemy], snare.effects)
    battle.snares = [snare for snare in battle.snares if snare.charges]
