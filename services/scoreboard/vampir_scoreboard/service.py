"""The scoreboard: turns finished games into standings. It never sees a game in progress."""

import json

from prometheus_client import Counter

from vampir_common.contracts.bus import STANDINGS_SUBJECT
from vampir_common.contracts.journal import Commit
from vampir_common.contracts.room.events import GameFinished
from vampir_common.ports import Ports
from vampir_common.ports.broker import Entry
from vampir_common.ports.store import Key, Values
from vampir_common.shell.partitions import Partitions
from vampir_common.shell.reading import read_along, shelf_responder
from vampir_scoreboard.ranking import standings_after

BY_GAME = "scoreboard:games"
BY_ROOM = "scoreboard:rooms"

SCORED = Counter("vampir_games_scored", "Finished games added to standings")


async def run(ports: Ports) -> None:
    async def score(entry: Entry, commit: Commit) -> Values:
        room = entry.room
        latest = await ports.store.get((BY_ROOM, room))
        changes: dict[Key, str] = {}
        for event in commit.events:
            if isinstance(event, GameFinished):
                # A game that is met again, because checkpoints were lost, must not count twice.
                scored = await ports.store.get((BY_GAME, event.game))
                latest = scored or json.dumps(standings_after(json.loads(latest) if latest else None, event))
                changes[BY_GAME, event.game] = changes[BY_ROOM, room] = latest
                SCORED.inc()
        return changes

    async with ports.broker.serve(STANDINGS_SUBJECT, shelf_responder(ports, BY_GAME)):
        await Partitions(ports, "scoreboard").work(
            lambda partition: read_along(ports, "scoreboard", partition, {"game_finished"}, score)
        )
