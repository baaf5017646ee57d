"""Late tower defence waves, for the benchmarks."""

from itertools import product

from vampir_defence import content
from vampir_defence.bots import sites
from vampir_defence.contracts.orders import Build, Upgrade
from vampir_defence.contracts.saves import Loadout, Sandbox, Save, Setup
from vampir_defence.contracts.terms import DifficultyId
from vampir_defence.rules.building import LEGENDARY_TIER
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
    return Save.model_validate_json(with_towers(MAP, CLASSES, "normal", first_wave=61).save())


def with_towers(where: str, classes: list[str], difficulty: DifficultyId, first_wave: int) -> Run:
    """Each class has a top-tier tower on each of its paths."""
    loaded, sandbox = content.load(), Sandbox(gold=10**8, lives=10**8, first_wave=first_wave)
    loadouts = [Loadout(hero=HERO, classes=classes)]
    run = Run.begin(
        loaded, Setup(seed=1, map=where, difficulty=difficulty, loadouts=loadouts, sandbox=sandbox)
    )
    for path, kind in product(PATHS, classes):
        at = sites.ranked(run.battle, loaded.tower[kind].attack.range)[0]
        for order in [Build(tower=kind, at=at), *[Upgrade(at=at, path=path)] * LEGENDARY_TIER]:
            if denial := run.apply(0, order):
                raise RuntimeError(f"{order!r} was refused: {denial}.")
    return run
