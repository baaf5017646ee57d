"""Lets days pass for a laptop venue, by moving its journal's dates back while its server is off."""

import json
import sqlite3
from contextlib import closing

from tests.waiting import eventually
from vampir_common.contracts.base import DAY
from vampir_common.contracts.bus import PARTITIONS
from vampir_engine.repository import SNAPSHOTS
from vampir_engine.retention import CHECKED

_DATES = {
    "host_seen": ["at"],
    "room_dozed": ["since", "erase_at"],
    "dormancy_checked": ["midnight", "erase_at"],
}


async def let_days_pass(venue, days):
    """Returns after the midnight check. The venue must be the test's own, with no desk open.

    The check is of the last midnight, so a room is surely dormant after 4 days. Dormant days pass singly.
    """
    venue.server.process.terminate()
    await venue.server.process.wait()
    with closing(sqlite3.connect(venue.data / "vampir.sqlite3")) as database:
        with database:
            for position, payload in database.execute("SELECT position, payload FROM journal").fetchall():
                aged = json.dumps(_earlier(json.loads(payload), days * DAY)).encode()
                database.execute("UPDATE journal SET payload = ? WHERE position = ?", (aged, position))
            database.execute(
                "DELETE FROM store WHERE shelf IN (?, ?, 'directory:checkpoints')", [CHECKED, SNAPSHOTS]
            )
        await venue.start()

        async def checked():
            (rounds,) = database.execute("SELECT count(*) FROM store WHERE shelf = ?", [CHECKED]).fetchone()
            return rounds == len(PARTITIONS)

        await eventually(checked)


def _earlier(commit, span):
    commit["at"] -= span
    for event in commit["events"]:
        event |= {name: event[name] - span for name in _DATES.get(event["type"], [])}
    return commit
