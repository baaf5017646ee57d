"""Saves of late tower defence waves, for the arena's benchmark."""

from itertools import product

from vampir_defence import content
from vampir_defence.contracts.orders import Build, Upgrade
from vampir_defence.contracts.saves import Loadout, Sandbox, Save, Setup
from vampir_defence.run import Run

MAP, HERO = "old_dungeon", "knight"
CLASSES = ["fighter", "wizard", "ranger", "cleric", "rogue", "bard"]
PATHS = range(3)


def fortified(count: int) -> list[Save]:
    """18 top-tier towers beside the road, before waves 61 to 69, each with a seed of its own."""
    save = _with_towers()
    return [_before(61 + seed % 9, save, seed) for seed in range(count)]


def crowded() -> Save:
    """The same towers, before waves that they cannot keep up with."""
    return _before(191, _with_towers(), seed=1)


def _before(wave: int, save: Save, seed: int) -> Save:
    return save.model_copy(
        update={"cleared": wave - 1, "setup": save.setup.model_copy(update={"seed": seed})}
    )


def _with_towers() -> Save:
    loaded, sandbox = content.load(), Sandbox(gold=10**8, lives=10**8, first_wave=61)
    loadouts = [Loadout(hero=HERO, classes=CLASSES)]
    run = Run.begin(loaded, Setup(seed=0, map=MAP, difficulty="normal", loadouts=loadouts, sandbox=sandbox))
    terrain = loaded.map[MAP].terrain

    def road_nearby(cell: tuple[int, int]) -> int:
        return sum(abs(x - cell[0]) <= 2 and abs(y - cell[1]) <= 2 for x, y in terrain.road)

    cells = sorted(set(terrain.buildable) - set(terrain.starts), key=lambda cell: (-road_nearby(cell), cell))
    for (path, kind), at in zip(product(PATHS, CLASSES), cells, strict=False):
        upgrades = [Upgrade(at=at, path=path)] * len(loaded.tower[kind].paths[path].tiers)
        for order in [Build(tower=kind, at=at), *upgrades]:
            if denial := run.apply(0, order):
                raise RuntimeError(f"{order!r} was refused: {denial}.")
    return Save.model_validate_json(run.save())
