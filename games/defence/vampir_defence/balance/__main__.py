"""Prints the tables of the balance page. The results depend on the seeds alone, not on the machine."""

from concurrent.futures import ProcessPoolExecutor
from typing import Annotated

import typer

from vampir_defence import content
from vampir_defence.balance import games, tables, trials

TIERS = (2, 4)


def main(
    seeds: Annotated[int, typer.Option(min=1, help="For each style, map and difficulty.")] = 2,
    first_seed: int = 1,
) -> None:
    loaded = content.load()
    tried = [
        trials.Trial(kind, path, tier, wave)
        for kind in loaded.tower
        for path in range(3)
        for tier in TIERS
        for wave in trials.WAVES
    ]
    with ProcessPoolExecutor() as pool:
        outcomes = list(pool.map(games.play, games.games(range(first_seed, first_seed + seeds))))
        worth = dict(zip(tried, pool.map(trials.worth, tried, chunksize=12), strict=True))
    for table in (tables.by_style, tables.by_map, tables.by_class, tables.by_hero):
        print(table(loaded, outcomes), end="\n\n")
    print(tables.by_path(loaded, worth))


if __name__ == "__main__":
    typer.run(main)
