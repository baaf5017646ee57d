"""The enemies, sorted along each road, so that finding those in a circle costs a few bisections."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from operator import attrgetter

from vampir_defence.rules.enemy import DEAD, Enemy
from vampir_defence.rules.terrain import Cover, Terrain, cover

LEFT = attrgetter("left")


class Lane:
    __slots__ = ("arrivals", "enemies", "lefts")

    def __init__(self) -> None:
        self.enemies: list[Enemy] = []
        self.lefts: list[int] = []
        """Where each stood after the last march. One that is pushed keeps its place here until the next."""
        self.arrivals: list[Enemy] = []

    def index(self, enemies: list[Enemy]) -> None:
        enemies.sort(key=LEFT)
        self.enemies, self.lefts = enemies, list(map(LEFT, enemies))


class Field:
    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self.lanes = [Lane() for _ in terrain.roads]

    def __iter__(self) -> Iterator[Enemy]:
        return (e for lane in self.lanes for e in lane.enemies + lane.arrivals if not e.veil & DEAD)

    def within(self, covered: Cover, blind: int) -> list[Enemy]:
        found: list[Enemy] = []
        lanes = self.lanes
        for road, near, far in covered:
            lane = lanes[road]
            lefts = lane.lefts
            if lefts and lefts[0] <= far and near <= lefts[-1]:
                found += lane.enemies[bisect_left(lefts, near) : bisect_right(lefts, far)]
        return [enemy for enemy in found if not enemy.veil & blind] if found else found

    def around(self, x: int, y: int, radius: int, blind: int) -> list[Enemy]:
        return self.within(cover(self._terrain, x, y, radius), blind)

    def nearest(self, x: int, y: int, radius: int, blind: int, most: int) -> list[Enemy]:
        found = self.around(x, y, radius, blind)
        return found if len(found) <= most else by_distance(found, x, y)[:most]


def by_distance(enemies: list[Enemy], x: int, y: int) -> list[Enemy]:
    def squared(enemy: Enemy) -> int:
        at_x, at_y = enemy.road.point(enemy.left)
        return (at_x - x) * (at_x - x) + (at_y - y) * (at_y - y)

    return sorted(enemies, key=squared)


def covers(covered: Cover, enemy: Enemy) -> bool:
    return any(road == enemy.road.index and near <= enemy.left <= far for road, near, far in covered)
