"""The boards in the store: an index of places, and tallies that give a rank without counting the index.

A listing's tallies are a tree, three levels deep, of how many places have each 7 bits of points. Both follow
from the cards, so neither is in a backup.
"""

from collections.abc import Iterable, Mapping

from pydantic_core import from_json, to_json

from vampir_common.contracts.run.scores import SCORE_BITS
from vampir_common.ports.indexes import INDEX
from vampir_common.ports.store import Key, Store
from vampir_common.shell.indexing import once_for_all
from vampir_common.shell.transactions import Transaction, transact
from vampir_community.scores.cards import CARDS, Card, Place

PLACES, TALLIES = f"{INDEX}boards:places", f"{INDEX}boards:tallies"
ROOTS = "root:"
"""What the name of a listing's top tally begins with."""
_BITS = 7


def place_key(listing: str, place: Place) -> Key:
    return PLACES, f"{listing}:{place.name}"


def path(listing: str, points: int) -> list[tuple[Key, int]]:
    """The tallies that count such a score, each with the digit under which it does."""
    return [
        (
            (TALLIES, f"{listing}:{shift}:{above}" if shift + _BITS < SCORE_BITS else ROOTS + listing),
            digit,
        )
        for shift in range(0, SCORE_BITS, _BITS)
        for above, digit in [divmod(points >> shift, 2**_BITS)]
    ]


def counts(tally: str | None) -> dict[int, int]:
    return {int(digit): count for digit, count in from_json(tally or "{}").items()}


async def relist(tx: Transaction, before: Mapping[str, Place], after: Mapping[str, Place]) -> None:
    """Takes a player's places by listing. A place that is there already is not counted again."""
    for listing, place in before.items():
        if after.get(listing) != place and await tx.get(key := place_key(listing, place)):
            tx.put(key, None)
            await _count(tx, listing, place, -1)
    for listing, place in after.items():
        if before.get(listing) != place and not await tx.get(key := place_key(listing, place)):
            tx.put(key, place)
            await _count(tx, listing, place, 1)


async def _count(tx: Transaction, listing: str, place: Place, change: int) -> None:
    for key, digit in path(listing, place.best.score.points):
        tally = counts(await tx.get(key))
        tally[digit] = tally.get(digit, 0) + change
        left = {digit: count for digit, count in tally.items() if count}
        tx.put(key, to_json(left).decode() if left else None)


async def ranks(store: Store, listing: str, scores: Iterable[int]) -> tuple[dict[int, int], int]:
    """The rank of each score, and how many places there are."""
    paths, root = {points: path(listing, points) for points in scores}, (TALLIES, ROOTS + listing)
    keys = list({root, *(key for steps in paths.values() for key, _ in steps)})
    tallies = dict(zip(keys, map(counts, await store.get_many(keys)), strict=True))
    found = {
        points: 1 + sum(count for key, own in steps for digit, count in tallies[key].items() if digit > own)
        for points, steps in paths.items()
    }
    return found, sum(tallies[root].values())


async def ensure_listed(store: Store) -> None:
    """Lists the cards that a restore has brought."""

    async def list_all(players: list[str]) -> None:
        async def work(tx: Transaction) -> None:
            for player in players:
                await relist(tx, {}, Card.read(await tx.get((CARDS, player))).places(player))

        await transact(store, work)

    await once_for_all(store, CARDS, list_all)
