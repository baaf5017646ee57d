"""The story service: retells each finished game from the journal."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, product

from prometheus_client import Counter
from pydantic_core import to_json

from vampir_common.contracts.base import Event
from vampir_common.contracts.bus import STORY_SUBJECT
from vampir_common.contracts.journal import ERASED, Commit
from vampir_common.contracts.results import Result
from vampir_common.contracts.room.events import GameFinished, GameStarted, RoomErased
from vampir_common.contracts.vampir.events import Configured
from vampir_common.ports import Ports
from vampir_common.ports.broker import Entry
from vampir_common.ports.store import Key, Values
from vampir_common.shell.partitions import Partitions
from vampir_common.shell.reading import read_along
from vampir_story.quiz import recap_of
from vampir_story.vampir.cuts import story_of

MODEL = "stories"
BY_GAME = "stories:games"
STARTS = "stories:starts"
"""Where in the journal each room's latest game began."""
SETUPS = "stories:setups"
"""Each room's latest `Configured`, which may be many games old."""
_OLD_BY_GAME, _OLD_STARTS = "story:games", "story:starts"
"""Up to version 0.2. They hold names, so each entry is deleted as the journal is read again."""
_KINDS = {"configured", "game_started", "game_finished", ERASED}

TOLD = Counter("vampir_stories_told", "Finished games retold")


_TELLERS: dict[str, Callable[[Iterable[Event], GameFinished], object]] = {
    "vampir": story_of,
    "quiz": recap_of,
}
_UNTOLD = {"choice_made", "night_suspect_named", "suspects_named", "answer_given"}
"""Taps, which come in storms and which no teller needs."""


def told(happened: Iterable[Event], finished: GameFinished) -> object:
    return _TELLERS[finished.kind](happened, finished)


async def run(ports: Ports) -> None:
    async def tell(entry: Entry, commit: Commit) -> Values:
        room, changes = entry.room, dict[Key, str | None]()

        async def noted(shelf: str) -> str | None:
            return changes.get((shelf, room)) or await ports.store.get((shelf, room))

        for event in commit.events:
            if isinstance(event, Configured):
                changes[SETUPS, room] = event.model_dump_json()
            elif isinstance(event, GameStarted):
                changes[STARTS, room], changes[_OLD_STARTS, room] = str(entry.position), None
            elif isinstance(event, GameFinished):
                entries = await ports.broker.read(room, int(await noted(STARTS) or 1))
                if ERASED not in entries[-1].kinds:
                    setups = [Configured.model_validate_json(setup)] if (setup := await noted(SETUPS)) else []
                    story = told(chain(setups, _events_of(entries, event)), event)
                    changes[BY_GAME, event.game] = Result(room, to_json(story).decode()).encode()
                    changes[_OLD_BY_GAME, event.game] = None
                    TOLD.inc()
            elif isinstance(event, RoomErased):
                changes |= dict.fromkeys(product([SETUPS, STARTS, _OLD_STARTS], [room]))
                changes |= dict.fromkeys(product([BY_GAME, _OLD_BY_GAME], event.games))
        return changes

    async def answer(game: bytes) -> bytes:
        return (await ports.store.get((BY_GAME, game.decode())) or "").encode()

    async with ports.broker.serve(STORY_SUBJECT, answer):
        await Partitions(ports, "story").work(
            lambda partition: read_along(ports, MODEL, partition, _KINDS, tell)
        )


def _events_of(entries: list[Entry], finished: GameFinished) -> Iterator[Event]:
    playing = False
    for entry in entries:
        # Earlier games and storms of votes go by unparsed.
        if "game_started" in entry.kinds or (playing and entry.kinds - _UNTOLD):
            for event in Commit.model_validate_json(entry.payload).events:
                playing = playing or event == GameStarted(game=finished.game)
                if event == finished:
                    return
                if playing:
                    yield event
