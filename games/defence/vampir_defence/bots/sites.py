"""How good a cell is."""

from functools import cache
from operator import mul

from vampir_defence.contracts.terms import Cell
from vampir_defence.rules.battle import Battle
from vampir_defence.rules.building import site_denial
from vampir_defence.rules.numbers import STEPS, distance
from vampir_defence.rules.terrain import Terrain, centre, cover

AIR = 30
"""What a pixel of flight is worth, in percent of one of road."""
NEIGHBOUR = 25
"""What a tower nearby is worth in pixels of road, since auras and slows serve those who stand together."""


@cache
def _of_each_route(terrain: Terrain, cell: Cell, reach: int) -> list[int]:
    pixels = [0] * terrain.routes
    for road, near, far in cover(terrain, *centre(cell), reach):
        pixels[road % terrain.routes] += (
            (far - near) * (100 if road < terrain.routes else AIR) // (100 * STEPS)
        )
    return pixels


def road_within(terrain: Terrain, cell: Cell, reach: int) -> int:
    return sum(_of_each_route(terrain, cell, reach)) // terrain.routes


def ranked(battle: Battle, reach: int, *, seat: int = 0, helper: bool = False) -> list[Cell]:
    """The free cells that reach some road, the best first. A route that is least guarded counts most."""
    terrain, reach = battle.terrain, battle.lit(reach)

    guarded = [_of_each_route(terrain, tower.cell, tower.range) for tower in battle.towers.values()]
    needs = [1 / (100 + sum(one[route] for one in guarded)) ** 2 for route in range(terrain.routes)]

    def worth(cell: Cell) -> float:
        near = sum(distance(*centre(cell), one.x, one.y) <= battle.lit(125) for one in battle.towers.values())
        road = sum(map(mul, _of_each_route(terrain, cell, reach), needs)) / sum(needs)
        return road + near * NEIGHBOUR * (6 if helper else 1)

    free = [
        c
        for c in terrain.buildable
        if road_within(terrain, c, reach) and not site_denial(battle, battle.players[seat], c)
    ]
    return sorted(free, key=worth, reverse=True)
