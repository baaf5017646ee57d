"""How good a cell is."""

from functools import cache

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
def road_within(terrain: Terrain, cell: Cell, reach: int) -> int:
    stretches = cover(terrain, *centre(cell), reach)
    worth = sum((far - near) * (100 if road < terrain.routes else AIR) for road, near, far in stretches)
    return worth // (100 * STEPS * terrain.routes)


def ranked(battle: Battle, reach: int, *, helper: bool = False) -> list[Cell]:
    """The free cells that reach some road, the best first."""
    terrain, reach = battle.terrain, battle.lit(reach)

    def worth(cell: Cell) -> int:
        near = sum(distance(*centre(cell), one.x, one.y) <= battle.lit(125) for one in battle.towers.values())
        return road_within(terrain, cell, reach) + near * NEIGHBOUR * (6 if helper else 1)

    free = [c for c in terrain.buildable if road_within(terrain, c, reach) and not site_denial(battle, c)]
    return sorted(free, key=worth, reverse=True)
