"""The story service: retells each finished game from the journal."""

import json
from collections.abc import Iterable, Iterator

from prometheus_client import Counter

from vampir_common.contracts.base import Event
from vampir_common.contracts.bus import STORY_SUBJECT
from vampir_common.contracts.journal import Commit
from vampir_common.contracts.room.events import GameFinished, GameStarted
from vampir_common.contracts.vampir.story import Story
from vampir_common.ports import Ports
from vampir_common.ports.broker import Entry
from vampir_common.ports.store import Key, Values
from vampir_common.shell.partitions import Partitions
from vampir_common.shell.reading import read_along, shelf_responder
from vampir_story.chronicle import Chronicle
from vampir_story.cuts import cuts_of

BY_GAME = "story:games"
STARTS = "story:starts"
"""Where in the journal each room's latest game began."""

TOLD = Counter("vampir_stories_told", "Finished games retold")


def story_of(happened: Iterable[Event], finished: GameFinished) -> Story:
    chronicle = Chronicle(happened, finished)
    decided, cuts = chronicle.decided, cuts_of(chronicle.parts)
    return Story(
        game=finished.game, winner=decided.winner, cast=chronicle.cast(), scorers=decided.scorers, cuts=cuts
    )


async def run(ports: Ports) -> None:
    async def tell(entry: Entry, commit: Commit) -> Values:
        start, changes = (STARTS, entry.room), dict[Key, str]()
        for event in commit.events:
            if isinstance(event, GameStarted):
                changes[start] = str(entry.position)
            elif isinstance(event, GameFinished):
                since = int(changes.get(start) or await ports.store.get(start) or 1)
                happened = _events_of(await ports.broker.read(entry.room, since), event)
                changes[BY_GAME, event.game] = json.dumps(story_of(happened, event))
                TOLD.inc()
        return changes

    async with ports.broker.serve(STORY_SUBJECT, shelf_responder(ports, BY_GAME)):
        await Partitions(ports, "story").work(
            lambda partition: read_along(ports, "story", partition, {"game_started", "game_finished"}, tell)
        )


def _events_of(entries: list[Entry], finished: GameFinished) -> Iterator[Event]:
    playing = False
    for entry in entries:
        # Earlier games and storms of votes go by unparsed.
        if "game_started" in entry.kinds or (playing and entry.kinds != {"choice_made"}):
            for event in Commit.model_validate_json(entry.payload).events:
                playing = playing or event == GameStarted(game=finished.game)
                if event == finished:
                    return
                if playing:
                    yield event
