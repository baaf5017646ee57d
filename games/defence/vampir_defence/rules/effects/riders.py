"""All that can be done to one enemy, and the riders that do it to those around."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from vampir_defence.rules import ground
from vampir_defence.rules.data import Amount, OrZero, Span
from vampir_defence.rules.effects import gold, harms, hindrances, support
from vampir_defence.rules.effects.base import Named
from vampir_defence.rules.enemy import Enemy

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.units import Unit


class Burst(Named):
    """On the nearest `most` around it, itself among them. They are pulled together by `pull` pixels."""

    kind: Literal["burst"]
    radius: Amount
    most: Amount
    pull: OrZero = 0
    effects: tuple[AnyRider, ...]

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        x, y = enemy.point
        battle.cue(self.name, x, y, self.radius, unit.id)
        ground.affect_area(battle, unit, x, y, self.radius, self.most, self.effects, self.pull)


class Zone(Named):
    """Leaves ground under it that acts twice a second, on up to 10 enemies."""

    kind: Literal["zone"]
    radius: Amount
    ms: Span
    pull: OrZero = 0
    effects: tuple[AnyRider, ...]

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        (x, y), until = enemy.point, battle.now + self.ms
        battle.patches.append(
            ground.Patch(battle.new_id(), self.name, unit, x, y, self.radius, self.effects, until, self.pull)
        )


Rider = (
    Burst
    | Zone
    | harms.Strike
    | harms.Harm
    | harms.Wound
    | harms.Execute
    | harms.Burn
    | harms.Poison
    | harms.Drain
    | harms.Finish
    | hindrances.Slow
    | hindrances.Restrain
    | hindrances.Statue
    | hindrances.Shock
    | hindrances.Stagger
    | hindrances.Push
    | hindrances.Rewind
    | hindrances.Mark
    | hindrances.Sunder
    | hindrances.Wither
    | hindrances.Suppress
    | hindrances.Quarry
    | gold.Coin
    | gold.Pilfer
    | gold.Gild
    | gold.Enrich
    | support.Rally
    | support.Ward
)
AnyRider = Annotated[Rider, Field(discriminator="kind")]
