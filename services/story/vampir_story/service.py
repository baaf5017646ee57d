"""The story service: retells each finished game from the journal."""

from collections.abc import Iterator, Set
from itertools import chain, product
from typing import get_args

from prometheus_client import Counter
from pydantic_core import to_json

from vampir_common.contracts.base import Event
from vampir_common.contracts.bus import STORY_SUBJECT
from vampir_common.contracts.journal import ERASED, Commit
from vampir_common.contracts.results import Result
from vampir_common.contracts.room.events import GameFinished, GameStarted, RoomErased
from vampir_common.contracts.room.talk import TalkEvent
from vampir_common.games.registry import Registry
from vampir_common.games.story import LobbyEvent
from vampir_common.ports import Ports
from vampir_common.ports.broker import Entry
from vampir_common.ports.store import Key, Values
from vampir_common.shell.partitions import Partitions
from vampir_common.shell.read_models import follow_journal

MODEL = "stories"
BY_GAME = "stories:games"
STARTS = "stories:starts"
"""Where in the journal each room's latest game began."""
_OLD_BY_GAME, _OLD_STARTS = "story:games", "story:starts"
"""Up to version 0.2. They hold names, so each entry is deleted as the journal is read again."""
_KINDS = {"game_started", "game_finished", ERASED}
_TALK = {event.model_fields["type"].default for event in get_args(TalkEvent)}

TOLD = Counter("vampir_stories_told", "Finished games retold")


def namespaces(games: Registry) -> list[str]:
    """All of its read model."""
    return [BY_GAME, STARTS, *(setup.namespace for setup in _setups(games).values())]


async def run(ports: Ports, games: Registry) -> None:
    setups = _setups(games)

    async def tell(entry: Entry, commit: Commit) -> Values:
        room, changes = entry.room, dict[Key, str | None]()

        async def noted(namespace: str) -> str | None:
            return changes.get((namespace, room)) or await ports.store.get((namespace, room))

        async def retold(entries: list[Entry], finished: GameFinished) -> object:
            teller = games[finished.kind].storyteller()
            stored = teller.setup and await noted(teller.setup.namespace)
            before = [teller.setup.kind.model_validate_json(stored)] if teller.setup and stored else []
            return teller.tell(chain(before, _events_of(games, entries, finished, teller.skipped)), finished)

        for event in commit.events:
            if event.type in setups:
                changes[setups[event.type].namespace, room] = event.model_dump_json()
            elif isinstance(event, GameStarted):
                changes[STARTS, room], changes[_OLD_STARTS, room] = str(entry.position), None
            elif isinstance(event, GameFinished):
                entries = await ports.broker.read(room, int(await noted(STARTS) or 1))
                if ERASED not in entries[-1].kinds:
                    story = await retold(entries, event)
                    changes[BY_GAME, event.game] = Result(room, to_json(story).decode()).encode()
                    changes[_OLD_BY_GAME, event.game] = None
                    TOLD.inc()
            elif isinstance(event, RoomErased):
                changes |= dict.fromkeys(
                    product([STARTS, _OLD_STARTS, *(setup.namespace for setup in setups.values())], [room])
                )
                changes |= dict.fromkeys(product([BY_GAME, _OLD_BY_GAME], event.games))
        return changes

    async def answer(game: bytes) -> bytes:
        return (await ports.store.get((BY_GAME, game.decode())) or "").encode()

    async with ports.broker.serve(STORY_SUBJECT, answer):
        await Partitions(ports, "story").work(
            lambda partition: follow_journal(ports, games, MODEL, partition, _KINDS | set(setups), tell)
        )


def _setups(games: Registry) -> dict[str, LobbyEvent]:
    """By the type of event."""
    wanted = (game.storyteller().setup for game in games)
    return {setup.kind.model_fields["type"].default: setup for setup in wanted if setup}


def _events_of(
    games: Registry, entries: list[Entry], finished: GameFinished, skipped: Set[str]
) -> Iterator[Event]:
    playing = False
    for entry in entries:
        # Earlier games and storms of votes go by unparsed.
        if "game_started" in entry.kinds or (playing and entry.kinds - skipped - _TALK):
            for event in games.commit.model_validate_json(entry.payload).events:
                playing = playing or event == GameStarted(game=finished.game)
                if event == finished:
                    return
                if playing and event.type not in _TALK:
                    yield event
