"""Effects that carry a hit on to other enemies."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from vampir_defence.rules.data import Amount, Share
from vampir_defence.rules.effects.base import Effect
from vampir_defence.rules.enemy import Enemy
from vampir_defence.rules.field import by_distance
from vampir_defence.rules.numbers import distance, raised

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.kit import Kit
    from vampir_defence.rules.units import Unit


LINE_WIDTH = 18
STATIC_RADIUS, STATIC_POWER = 110, 10


def _jumps(battle: Battle, unit: Unit, target: Enemy, count: int, radius: int) -> list[Enemy]:
    struck = [target]
    while len(struck) <= count:
        x, y = struck[-1].point
        near = [one for one in battle.enemies.around(x, y, radius, unit.blind) if one not in struck]
        if not near:
            break
        struck.append(by_distance(near, x, y)[0])
        battle.sights.arcs.append((unit.id, struck[-2].id, struck[-1].id))
    return struck[1:]


class Splash(Effect):
    """`most` counts the target too."""

    kind: Literal["splash"]
    radius: Amount
    most: Amount

    def fit(self, kit: Kit) -> None:
        kit.splash = self.radius

    def spread(self, battle: Battle, unit: Unit, target: Enemy) -> list[tuple[Enemy, int]]:
        near = battle.enemies.nearest(*target.point, self.radius, unit.blind, self.most)
        return [(one, 100) for one in near if one is not target][: self.most - 1]


class NoSplash(Effect):
    kind: Literal["no_splash"]

    @property
    def slot(self) -> str:
        return "splash"


class Chain(Effect):
    """Jumps `count` times, each time with `percent` of the hit before."""

    kind: Literal["chain"]
    count: Amount
    percent: Share
    radius: Amount

    def spread(self, battle: Battle, unit: Unit, target: Enemy) -> list[tuple[Enemy, int]]:
        struck = _jumps(battle, unit, target, self.count, self.radius)
        return [(one, raised(100, *[self.percent - 100] * jump)) for jump, one in enumerate(struck, 1)]


class Line(Effect):
    """Hits up to `count` in all, on the line from the unit through its target."""

    kind: Literal["line"]
    count: Amount

    def spread(self, battle: Battle, unit: Unit, target: Enemy) -> list[tuple[Enemy, int]]:
        aim_x, aim_y = target.point
        aim_x, aim_y = aim_x - unit.x, aim_y - unit.y
        width = LINE_WIDTH * distance(0, 0, aim_x, aim_y)
        on_line = []
        for other in battle.enemies.within(unit.cover, unit.blind):
            x, y = other.road.point(other.left)
            x, y = x - unit.x, y - unit.y
            if abs(x * aim_y - y * aim_x) <= width and x * aim_x + y * aim_y > 0 and other is not target:
                on_line.append(other)
        struck = by_distance(on_line, unit.x, unit.y)[: self.count - 1]
        battle.sights.arcs.extend((unit.id, target.id, one.id) for one in struck)
        return [(one, 100) for one in struck]


class Static(Effect):
    """Every `px` walked gives a charge. An attack spends one to jump to a second enemy with `percent`.

    The ability spends them all: each gives it one more target and 10% more damage.
    """

    kind: Literal["static"]
    px: Amount
    most: Amount
    percent: Amount

    def on_walk(self, battle: Battle, unit: Unit, pixels: int) -> None:
        unit.counters["static"] = min(self.most * self.px, unit.counters.get("static", 0) + pixels)

    def spread(self, battle: Battle, unit: Unit, target: Enemy) -> list[tuple[Enemy, int]]:
        charged = unit.counters.get("static", 0) >= self.px
        struck = _jumps(battle, unit, target, 1, STATIC_RADIUS) if charged else []
        if struck:
            unit.counters["static"] -= self.px
        return [(one, self.percent) for one in struck]

    def on_ability(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        charges = unit.counters.pop("static", 0) // self.px
        return charges, charges * STATIC_POWER

    def meter(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        return unit.counters.get("static", 0) // self.px, self.most
