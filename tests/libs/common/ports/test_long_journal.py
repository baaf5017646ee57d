import asyncio
from contextlib import aclosing

import pytest

from vampir_common.adapters.laptop.broker import READ_AT_ONCE, LocalBroker
from vampir_common.adapters.laptop.database import Database
from vampir_common.contracts.bus import PARTITIONS, partition_of

COMMITS = 20_000
BUSY, QUIET = "busy", "quiet"


@pytest.fixture
async def database(tmp_path):
    """One commit of a quiet room, and then many of a busy one in another partition."""
    assert partition_of(BUSY) != partition_of(QUIET)
    rows = [(room, partition_of(room)) for room in [QUIET, *[BUSY] * COMMITS]]
    insert = "INSERT INTO journal (room, partition, kinds, payload) VALUES (?, ?, 'vote', x'')"
    async with aclosing(Database(tmp_path / "file")) as database:
        await database.write(lambda writer: writer.executemany(insert, rows))
        yield database


async def test_starting_following_and_listing_rooms_do_not_visit_other_rooms_commits(database):
    steps = []
    for reader in (database._reader, database._slow_reader):
        reader.set_progress_handler(lambda: steps.append(1), 1)
    broker = LocalBroker(database)
    empty = next(one for one in PARTITIONS if one not in map(partition_of, (BUSY, QUIET)))
    async with (
        aclosing(broker.follow(partition_of(QUIET), 0, {"vote"})) as entries,
        aclosing(broker.follow(empty, 0, {"vote"})) as nothing,
    ):
        never = asyncio.ensure_future(anext(nothing))
        assert (await anext(entries)).position == 1
        position = await broker.append(QUIET, b"", {"vote"}, 1)
        assert (await anext(entries)).position == position
        assert await broker.rooms(partition_of(BUSY)) == [BUSY]
        assert never.cancel()
        await asyncio.wait([never])
    assert len(steps) < COMMITS / 10


@pytest.mark.parametrize("behind", [0, 1, READ_AT_ONCE, 2 * READ_AT_ONCE + 1])
async def test_a_follower_that_is_behind_gets_each_commit_once_while_more_are_stored(database, behind):
    broker, last = LocalBroker(database), COMMITS + 1
    async with aclosing(broker.follow(partition_of(BUSY), last - behind, {"vote"})) as entries:
        first = asyncio.ensure_future(anext(entries))
        await asyncio.sleep(0)
        await broker.append(BUSY, b"", {"vote"}, await broker.append(BUSY, b"", {"vote"}, last))
        followed = [await first, *[await anext(entries) for _ in range(behind + 1)]]
    assert [entry.position for entry in followed] == list(range(last - behind + 1, last + 3))
