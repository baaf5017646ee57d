import asyncio
import threading
from contextlib import aclosing

import pytest

from vampir_common.adapters.laptop.database import Database
from vampir_common.errors import Unavailable


def note(name):
    return lambda writer: writer.execute("INSERT INTO store VALUES ('notes', ?, '')", (name,)).rowcount


async def test_a_disk_that_stalls_after_many_quick_commits_holds_up_only_the_writes(tmp_path):
    async with aclosing(Database(tmp_path / "file")) as database:
        for number in range(40):
            await database.write(note(str(number)))
        disk = threading.Event()
        stalled = asyncio.ensure_future(database.write(lambda _: disk.wait(30)))
        await asyncio.sleep(0.01)
        behind = asyncio.ensure_future(database.write(note("behind")))
        await asyncio.sleep(0.01)
        assert database.rows("SELECT count(*) FROM store") == [(40,)]
        assert not behind.done()
        disk.set()  # Only a loop that still runs gets here before the 30 s are up.
        assert (await stalled, await behind) == (True, 1)


async def test_writes_keep_their_order_around_a_large_one_and_do_not_share_its_failure(tmp_path):
    async with aclosing(Database(tmp_path / "file")) as database:
        first = database.write(note("first"))
        large = asyncio.ensure_future(database.write_large("INSERT INTO nowhere VALUES (?)", 1))
        await asyncio.sleep(0)
        last = database.write(note("last"))
        with pytest.raises(Unavailable):
            await large
        assert (await first, await last) == (1, 1)
        assert database.rows("SELECT name FROM store ORDER BY rowid") == [("first",), ("last",)]
        assert database.writable
