"""The scoreboard: keeps each room's ledger, and ranks it when asked. It never sees a game in progress."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product

from prometheus_client import Counter
from pydantic import TypeAdapter
from pydantic_core import to_json

from vampir_common.contracts.base import GameId
from vampir_common.contracts.bus import STANDINGS_SUBJECT
from vampir_common.contracts.journal import ERASED, Commit
from vampir_common.contracts.results import OF_ROOM, Result
from vampir_common.contracts.room.events import GameFinished, RoomErased
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.ports.broker import Entry
from vampir_common.ports.store import Key, Values
from vampir_common.room.evening.ledger import EVENT_TYPES, Ledger
from vampir_common.room.evening.standings import standings_of
from vampir_common.shell.partitions import Partitions
from vampir_common.shell.read_models import follow_journal

MODEL = "evenings"
BY_GAME = "evenings:games"
"""Each finished game's room."""
BY_ROOM = "evenings:rooms"
_OLD_BY_GAME, _OLD_BY_ROOM = ("scoreboard:games", "standings:games"), ("scoreboard:rooms", "standings:rooms")
"""Up to version 0.4. They hold names, so each entry is deleted as the journal is read again."""

SCORED = Counter("vampir_games_scored", "Finished games added to standings")


@dataclass
class _Record:
    position: int = -1
    """A commit that is met again, because checkpoints were lost, must not count twice."""
    ledger: Ledger = field(default_factory=Ledger)


_RECORD = TypeAdapter(_Record)


async def run(ports: Ports, games: Registry) -> None:
    async def score(entry: Entry, commit: Commit) -> Values:
        room, stored = entry.room, await ports.store.get((BY_ROOM, entry.room))
        record = _RECORD.validate_json(stored) if stored else _Record()
        changes: dict[Key, str | None] = dict.fromkeys(product(_OLD_BY_ROOM, [room]))
        for event in commit.events:
            if isinstance(event, RoomErased):
                erased = [(BY_ROOM, room), *product([BY_GAME, *_OLD_BY_GAME], event.games)]
                return changes | dict.fromkeys(erased)
            if isinstance(event, GameFinished):
                changes |= dict.fromkeys(product(_OLD_BY_GAME, [event.game]))
                changes[BY_GAME, event.game] = room
                SCORED.inc()
            if entry.position > record.position:
                record.ledger.evolve(event)
        record.position = max(record.position, entry.position)
        return changes | {(BY_ROOM, room): _RECORD.dump_json(record).decode()}

    @lru_cache(maxsize=32)
    def ranked(stored: str, game: GameId | None) -> str:
        """By the ledger's own text, so that a whole hall asks for one ranking and none is stale."""
        ledger = _RECORD.validate_json(stored).ledger
        return to_json(standings_of(ledger.through(game) if game else ledger, games.win_kinds)).decode()

    async def answer(question: bytes) -> bytes:
        asked = question.decode()
        game = None if asked.startswith(OF_ROOM) else asked
        room = await ports.store.get((BY_GAME, game)) if game else asked.removeprefix(OF_ROOM)
        stored = await ports.store.get((BY_ROOM, room)) if room else None
        if not room or (game and not stored):
            return b""
        return Result(room, ranked(stored or "{}", game)).encode().encode()

    async with ports.broker.serve(STANDINGS_SUBJECT, answer):
        await Partitions(ports, "scoreboard").work(
            lambda partition: follow_journal(ports, games, MODEL, partition, {*EVENT_TYPES, ERASED}, score)
        )
