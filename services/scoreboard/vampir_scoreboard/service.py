"""The scoreboard: turns finished games into standings. It never sees a game in progress."""

import json
from itertools import product

from prometheus_client import Counter
from pydantic_core import to_json

from vampir_common.contracts.bus import STANDINGS_SUBJECT
from vampir_common.contracts.journal import ERASED, Commit
from vampir_common.contracts.results import Result
from vampir_common.contracts.room.events import GameFinished, RoomErased
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.ports.broker import Entry
from vampir_common.ports.store import Key, Values
from vampir_common.shell.partitions import Partitions
from vampir_common.shell.read_models import follow_journal
from vampir_scoreboard.ranking import standings_after

MODEL = "standings"
BY_GAME = "standings:games"
BY_ROOM = "standings:rooms"
_OLD_BY_GAME, _OLD_BY_ROOM = "scoreboard:games", "scoreboard:rooms"
"""Up to version 0.2. They hold names, so each entry is deleted as the journal is read again."""

SCORED = Counter("vampir_games_scored", "Finished games added to standings")


async def run(ports: Ports, games: Registry) -> None:
    async def score(entry: Entry, commit: Commit) -> Values:
        room = entry.room
        latest = await ports.store.get((BY_ROOM, room))
        changes: dict[Key, str | None] = {}
        for event in commit.events:
            if isinstance(event, GameFinished):
                # A game that is met again, because checkpoints were lost, must not count twice.
                scored = await ports.store.get((BY_GAME, event.game))
                latest = scored or Result(room, _after(latest, event)).encode()
                changes[BY_GAME, event.game] = changes[BY_ROOM, room] = latest
                changes[_OLD_BY_GAME, event.game] = changes[_OLD_BY_ROOM, room] = None
                SCORED.inc()
            elif isinstance(event, RoomErased):
                changes |= dict.fromkeys(product([BY_ROOM, _OLD_BY_ROOM], [room]))
                changes |= dict.fromkeys(product([BY_GAME, _OLD_BY_GAME], event.games))
        return changes

    async def answer(game: bytes) -> bytes:
        return (await ports.store.get((BY_GAME, game.decode())) or "").encode()

    async with ports.broker.serve(STANDINGS_SUBJECT, answer):
        await Partitions(ports, "scoreboard").work(
            lambda partition: follow_journal(ports, games, MODEL, partition, {"game_finished", ERASED}, score)
        )


def _after(latest: str | None, finished: GameFinished) -> str:
    before = json.loads(Result.decode(latest).json) if latest else None
    return to_json(standings_after(before, finished)).decode()
