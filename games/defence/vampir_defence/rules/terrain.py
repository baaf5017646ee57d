"""A map's geometry: its roads, and where one may build and walk."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product

from vampir_defence.contracts.terms import CELL, Cell, Point
from vampir_defence.rules.road import Road

OPEN, START, WATER = ".", "@", "~"

Route = Sequence[Sequence[Cell]]
"""Legs, each a list of corners."""
Island = tuple[int, int, int, int]
"""Its first cell, and its columns and rows."""
Cover = tuple[tuple[int, int, int], ...]
"""The stretches of road inside a circle: each a road's index, and its nearer and farther end."""

_NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


def centre(cell: Cell) -> Point:
    return cell[0] * CELL + CELL // 2, cell[1] * CELL + CELL // 2


def cell_of(point: Point) -> Cell:
    return point[0] // CELL, point[1] // CELL


class Terrain:
    def __init__(self, rows: Sequence[str], routes: Sequence[Route], islands: Sequence[Island] = ()) -> None:
        self.columns, self.rows = len(rows[0]), len(rows)
        marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        corners = (pair for route in routes for leg in route for pair in pairwise(leg))
        self.road = dict.fromkeys(cell for start, end in corners for cell in _straight(start, end))
        if any(marks.get(cell) not in (OPEN, WATER) for cell in self.road):
            raise ValueError("A road runs off the map, or through something.")
        self.starts = [cell for cell, mark in marks.items() if mark == START]
        self.buildable = dict.fromkeys(c for c, mark in marks.items() if mark == OPEN and c not in self.road)
        self._islands = [{*product(range(x, x + w), range(y, y + h))} for x, y, w, h in islands]
        self.walkable = {*self.road, *self.buildable, *self.starts}
        if islands:
            self.walkable &= set().union(*self._islands)
        self.routes = len(routes)
        """The roads are that many on the ground, and then as many in the air."""
        on_foot = [self._in_pixels(route) for route in routes]
        by_air = [[[*leg[:-1:2], leg[-1]] for leg in legs] for legs in on_foot]
        self.roads = [Road(i, legs, flying=i >= self.routes) for i, legs in enumerate(on_foot + by_air)]

    def belongs_to(self, player: int, cell: Cell) -> bool:
        return not self._islands or cell in self._islands[player % len(self._islands)]

    def nearest_walkable(self, point: Point, taken: set[Cell]) -> Point:
        if cell_of(point) in self.walkable - taken:
            return point
        centres = sorted(map(centre, self.walkable - taken))
        return min(centres, key=lambda one: (one[0] - point[0]) ** 2 + (one[1] - point[1]) ** 2)

    def way(self, start: Point, goal: Point, taken: set[Cell]) -> list[Point] | None:
        """The points to walk through, the goal first. No corner of a closed cell is cut."""
        free, first, last = self.walkable - taken, cell_of(start), cell_of(goal)
        if last not in free:
            return None
        # In the open, and whenever a page steers a few steps ahead, the straight line will do.
        (left, right), (top, bottom) = sorted((first[0], last[0])), sorted((first[1], last[1]))
        if free.issuperset(product(range(left, right + 1), range(top, bottom + 1))):
            return [goal]
        before, frontier = {first: first}, deque([first])
        while last not in before:
            if not frontier:
                return None
            x, y = here = frontier.popleft()
            for dx, dy in _NEIGHBOURS:
                there = x + dx, y + dy
                if there not in before and there in free and {(x + dx, y), (x, y + dy)} - {here} <= free:
                    before[there] = here
                    frontier.append(there)
        way = [goal]
        while (last := before[last]) != first:
            way.append(centre(last))
        return way

    def _in_pixels(self, route: Route) -> list[list[Point]]:
        legs = [[centre(cell) for cell in leg] for leg in route]
        legs[0][0], legs[-1][-1] = self._at_edge(*route[0][:2]), self._at_edge(*route[-1][:-3:-1])
        return legs

    def _at_edge(self, end: Cell, corner: Cell) -> Point:
        """A road that ends in the outermost cell runs on to the map's edge."""
        (x, y), (dx, dy) = centre(end), _heading(corner, end)
        inside = 0 <= end[0] + dx < self.columns and 0 <= end[1] + dy < self.rows
        return (x, y) if inside else (x + dx * CELL // 2, y + dy * CELL // 2)


@lru_cache(maxsize=2**14)
def cover(terrain: Terrain, x: int, y: int, radius: int) -> Cover:
    return tuple((road.index, *stretch) for road in terrain.roads for stretch in road.stretches(x, y, radius))


def _heading(start: Cell, end: Cell) -> tuple[int, int]:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def _straight(start: Cell, end: Cell) -> list[Cell]:
    dx, dy = _heading(start, end)
    if abs(dx) + abs(dy) != 1:
        raise ValueError(f"The road from {start} to {end} is not straight.")
    length = abs(end[0] - start[0]) + abs(end[1] - start[1])
    return [(start[0] + dx * step, start[1] + dy * step) for step in range(length + 1)]
