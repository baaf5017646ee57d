"""Effects that make some attacks differ from others. Their riders go to the first target alone."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from vampir_defence.rules.data import Amount, OrZero, Share, Span
from vampir_defence.rules.effects.base import Effect, Named, Swing
from vampir_defence.rules.effects.riders import AnyRider

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.units import Unit


MOVING_FOR = 1000


class Crit(Effect):
    """Deals `percent` of the usual."""

    kind: Literal["crit"]
    chance: Share
    percent: Amount
    effects: tuple[AnyRider, ...] = ()

    def on_attack(self, battle: Battle, unit: Unit, swing: Swing) -> None:
        if battle.chance.happens(self.chance):
            swing.empower(self.percent, self.effects)


class Sometimes(Named):
    kind: Literal["chance"]
    chance: Share
    effects: tuple[AnyRider, ...]

    def on_attack(self, battle: Battle, unit: Unit, swing: Swing) -> None:
        if battle.chance.happens(self.chance):
            swing.empower(100, self.effects)


class Gamble(Effect):
    """Each attack deals between `least` and `most` percent of the usual."""

    kind: Literal["gamble"]
    least: Amount
    most: Amount

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise ValueError("A gamble's least is more than its most.")

    def on_attack(self, battle: Battle, unit: Unit, swing: Swing) -> None:
        swing.power = swing.power * (self.least + battle.chance.below(self.most - self.least + 1)) // 100


class Every(Named):
    """Every `nth` attack deals `percent` of the usual."""

    kind: Literal["every"]
    nth: Amount
    percent: Amount = 100
    effects: tuple[AnyRider, ...] = ()

    def on_attack(self, battle: Battle, unit: Unit, swing: Swing) -> None:
        count = unit.counters[self.name] = (unit.counters.get(self.name, 0) + 1) % self.nth
        if not count:
            swing.empower(self.percent, self.effects)
            battle.cue(self.name, *swing.targets[0].point, 0, unit.id)

    def meter(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        return unit.counters.get(self.name, 0), self.nth


class Charge(Effect):
    """Like `every`, but an idle second counts as an attack. With `in_turn`, one rider comes at a time."""

    kind: Literal["charge"]
    nth: Amount
    percent: Amount
    in_turn: bool = False
    effects: tuple[AnyRider, ...] = ()

    def on_attack(self, battle: Battle, unit: Unit, swing: Swing) -> None:
        charges = self.meter(battle, unit)[0] + 1
        unit.counters["charge"] = charges % self.nth
        if charges == self.nth:
            turn = unit.counters.get("surge", 0)
            unit.counters["surge"] = turn + 1
            swing.empower(
                self.percent, [self.effects[turn % len(self.effects)]] if self.in_turn else self.effects
            )

    def meter(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        idle = max(0, battle.now - unit.attacked_at - unit.period // 100) // 1000
        return min(self.nth - 1, unit.counters.get("charge", 0) + idle), self.nth


class Magazine(Effect):
    """Fires `count` shots `rate` percent faster, and then reloads for `ms`."""

    kind: Literal["magazine"]
    count: Amount
    rate: Amount
    ms: Span

    def on_attack(self, battle: Battle, unit: Unit, swing: Swing) -> None:
        fired = unit.counters["fired"] = (unit.counters.get("fired", 0) + 1) % self.count
        swing.tempo += self.rate
        if not fired:
            swing.pause = self.ms * unit.period // (unit.kit.attack.ms * 100)

    def meter(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        fired = unit.counters.get("fired", 0)
        return 0 if not fired and unit.wait > 0 else self.count - fired, self.count


class Focus(Effect):
    """Each attack on the same enemy deals `percent` more, up to `most` times. Another target starts again."""

    kind: Literal["focus"]
    percent: Amount
    most: Amount

    def on_attack(self, battle: Battle, unit: Unit, swing: Swing) -> None:
        counters, target = unit.counters, swing.targets[0].id
        stacks = min(self.most, counters.get("focus", 0) + 1) if counters.get("focused") == target else 0
        counters["focus"], counters["focused"] = stacks, target
        swing.power = swing.power * (100 + stacks * self.percent) // 100

    def meter(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        return unit.counters.get("focus", 0), self.most


class Rage(Effect):
    """Each attack adds `percent` damage and `rate`, up to `most` times. It is lost after `ms` with none."""

    kind: Literal["rage"]
    percent: OrZero
    rate: Amount
    most: Amount
    ms: Span

    def on_attack(self, battle: Battle, unit: Unit, swing: Swing) -> None:
        stacks = self.meter(battle, unit)[0]
        unit.counters["rage"] = min(self.most, stacks + 1)
        swing.power = swing.power * (100 + stacks * self.percent) // 100
        swing.tempo += stacks * self.rate

    def meter(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        return unit.counters.get("rage", 0) if battle.now - unit.attacked_at <= self.ms else 0, self.most


class Momentum(Effect):
    """It attacks `percent` faster while it walks, and for a second after."""

    kind: Literal["momentum"]
    percent: Amount

    def on_attack(self, battle: Battle, unit: Unit, swing: Swing) -> None:
        if battle.now - unit.walked_at <= MOVING_FOR:
            swing.tempo += self.percent
