"""A cluster on a small file system of its own, which fills up and is freed."""

import asyncio
import shlex
import sys
from types import SimpleNamespace

import pytest

from tests.disks import filled, needs_namespaces, on_small_disk
from tests.venue import open_venue
from tests.waiting import eventually
from vampir_cli.rehearsal import server


@needs_namespaces
@pytest.mark.parametrize(
    "full", ["", pytest.param("nats", marks=pytest.mark.slow)], ids=["every file", "the journal alone"]
)
async def test_a_cluster_is_unready_while_its_disk_is_full_and_then_plays_on(tmp_path, monkeypatch, full):
    disk, python = tmp_path / "data" / full, tmp_path / "python"
    python.write_text(f'#!/bin/sh\nexec {shlex.join(on_small_disk(disk, [sys.executable]))} "$@"')
    python.chmod(0o700)
    monkeypatch.setattr(server, "sys", SimpleNamespace(executable=python))

    async with open_venue(tmp_path, "cluster") as venue, venue.hall() as hall:

        async def unready():
            return (await venue.host.http.get(f"{venue.url}/readyz")).status_code == 503

        async def ready():
            return not await unready()

        joined = []

        async def let_guests_in():
            while True:
                await hall.join(name := f"Guest {len(joined)}")
                joined.append(name)

        await hall.join("Ali")
        with filled(disk, venue.server.process.pid):
            joining = asyncio.create_task(let_guests_in())
            await eventually(unready)
        await eventually(ready, 60)
        stuck_at = len(joined)
        await eventually(lambda: len(joined) > stuck_at + 1, 60)
        joining.cancel()
        desk = await hall.page("desk", cookie=venue.host.cookie).until(bool)
        assert {"Ali", *joined} <= {member["name"] for member in desk["members"].values()}
