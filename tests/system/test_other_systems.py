"""What Windows, macOS and newer brokers do differently, simulated."""

import asyncio
import re
from contextlib import closing
from pathlib import Path

import nats
import pytest

from tests.brokers import running_brokers
from tests.venue import open_venue
from vampir_common.adapters import cluster
from vampir_common.adapters.laptop.database import Database


@pytest.fixture
async def on_windows(tmp_path, monkeypatch):
    """Its first accept has failed, as when a phone hangs up at once."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1] / "windows"))
    async with open_venue(tmp_path, founded=False) as venue:
        reader, writer = await asyncio.open_connection("127.0.0.1", venue.port)
        with closing(writer):
            assert await reader.read() == b""
        yield venue


async def test_windows_goes_on_listening_after_a_failed_accept(on_windows):
    await on_windows.found()
    async with on_windows.hall() as hall:
        await hall.join("Ali")


async def test_the_registry_does_not_decide_what_a_script_is(on_windows):
    http = (await on_windows.client()).http
    paths = ["/", *re.findall(r'(?:src|href)="(/[^"]+)"', (await http.get(on_windows.url)).text)]
    types = {(await http.get(on_windows.url + path)).headers["content-type"].split(";")[0] for path in paths}
    assert types - {"font/woff2"} == {"text/html", "text/javascript", "text/css", "image/svg+xml"}


async def test_sqlite_has_macos_flush_the_drives_cache(tmp_path):
    database = Database(tmp_path / "file")
    assert await database.write(lambda writer: writer.execute("PRAGMA fullfsync").fetchone()) == (1,)
    await database.aclose()


async def test_more_rooms_can_be_read_than_a_stream_may_have_consumers(tmp_path):
    with running_brokers(tmp_path) as urls:
        async with await nats.connect(urls[0], reconnect_time_wait=0.1) as client:
            await client.jetstream().add_stream(name="JOURNAL", subjects=["journal.>"], max_consumers=3)
        async with cluster.open_ports(*urls) as ports:
            for room in map(str, range(30)):
                await ports.broker.append(room, b"commit", set(), 0)
                assert len(await ports.broker.read(room)) == 1
