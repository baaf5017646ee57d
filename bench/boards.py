"""Fills the leaderboards for `bench.stores`, in bulk."""

from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterator
from itertools import islice
from random import Random

from pydantic_core import to_json

from vampir_cli.games import registry
from vampir_common.contracts.base import DAY
from vampir_common.contracts.run.scores import Score, ScoredRun
from vampir_common.contracts.site.score_requests import ReadBoard
from vampir_common.contracts.site.scores import ALL_TIME
from vampir_common.ports import Ports
from vampir_common.ports.store import Key
from vampir_common.shell.members import ACCOUNTS, Members
from vampir_community.handlers import Community
from vampir_community.scores import ranking
from vampir_community.scores.boards import read_board
from vampir_community.scores.cards import CARDS, Card, listing, week_of

PLAYERS, WEEKS, BATCH = 100_000, 9, 2000
ANYONE = "@" * 12
"""Stands for the player in a template. Making a million models would take longer than storing them."""


def _values(chance: Random, cursors: list[str]) -> Iterator[tuple[Key, str]]:
    """Every player has a place in each week and of all time. Cards hold only the last, which is timed."""
    players = [f"{number:012}" for number in range(PLAYERS)]
    for board in [*(week_of(7 * DAY * week) for week in range(WEEKS)), ALL_TIME]:
        listed, tallies = listing("defence", board, guests=True), defaultdict[Key, Counter[int]](Counter)
        for first, points in zip(
            range(0, PLAYERS, 20), sorted(chance.sample(range(60_000), 5000)), strict=True
        ):
            score = Score(
                points=points,
                waves=9,
                map="twin_pass",
                difficulty="hard",
                hero="knight",
                won=True,
                revived=False,
            )
            best = ScoredRun(game="defence", run=ANYONE, score=score, quests=[], tick=1, at=0)
            card = Card(account=ANYONE, bests={"defence": {board: best}})
            place = card.place(ANYONE, best)
            (index, name), value, stored = (
                ranking.place_key(listed, place),
                place.model_dump_json(),
                card.model_dump_json(),
            )
            for player in players[first : first + 20]:
                yield (index, name.replace(ANYONE, player)), value.replace(ANYONE, player)
                if board == ALL_TIME:
                    yield (CARDS, player), stored.replace(ANYONE, player)
                    yield (ACCOUNTS, player), f'{{"name": "Oyuncu {player}"}}'
            for key, digit in ranking.path(listed, points):
                tallies[key][digit] += 20
            cursors.append(place.name)
        yield from ((key, to_json(tally).decode()) for key, tally in tallies.items())


async def scores(ports: Ports) -> dict[str, Callable[[], Awaitable[object]]]:
    chance, cursors = Random(0), list[str]()
    community = Community(ports, registry(), Members(ports.store, registry()))
    await ranking.ensure_listed(ports.store)
    values = _values(chance, cursors)
    while batch := dict(islice(values, BATCH)):
        await ports.store.put(batch)

    async def turn_page() -> None:
        player, after = f"{chance.randrange(PLAYERS):012}", chance.choice(cursors)
        asked = ReadBoard(game="defence", board=ALL_TIME, after=after, player=player, signed_in=True)
        board = await read_board(community, asked)
        assert board.own
        assert (board.players, board.own.rank) == (PLAYERS, PLAYERS - int(player) // 20 * 20 - 19)

    return {"A page of 25 scores, with one's own rank": turn_page}
