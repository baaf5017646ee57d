"""The story service: retells each finished game from the journal."""

import json
from collections.abc import Iterable, Iterator

from prometheus_client import Counter

from vampir_common.contracts.base import Event, RoomId
from vampir_common.contracts.bus import STORY_SUBJECT
from vampir_common.contracts.journal import Commit
from vampir_common.contracts.room.events import GameFinished, GameStarted
from vampir_common.contracts.vampir.story import Story
from vampir_common.ports import Ports
from vampir_common.ports.broker import Entry
from vampir_common.ports.store import Values
from vampir_common.shell.partitions import Partitions
from vampir_common.shell.reading import read_along, shelf_responder
from vampir_story.chronicle import Chronicle
from vampir_story.cuts import cuts_of

BY_GAME = "story:games"

TOLD = Counter("vampir_stories_told", "Finished games retold")


def story_of(happened: Iterable[Event], finished: GameFinished) -> Story:
    chronicle = Chronicle(happened, finished)
    decided, cuts = chronicle.decided, cuts_of(chronicle.parts)
    return Story(
        game=finished.game, winner=decided.winner, cast=chronicle.cast(), scorers=decided.scorers, cuts=cuts
    )


async def run(ports: Ports) -> None:
    async def tell(room: RoomId, commit: Commit) -> Values:
        entries = await ports.broker.read(room)
        endings = [event for event in commit.events if isinstance(event, GameFinished)]
        TOLD.inc(len(endings))
        return {(BY_GAME, end.game): json.dumps(story_of(_events_of(entries, end), end)) for end in endings}

    async with ports.broker.serve(STORY_SUBJECT, shelf_responder(ports, BY_GAME)):
        await Partitions(ports.store, "story").work(
            lambda partition: read_along(ports, "story", partition, {"game_finished"}, tell)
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
