"""When an erasure is acknowledged, its names are in no file of the data folder."""

import asyncio
import json
import os
import signal
from contextlib import suppress
from random import Random

import pytest

from tests import quiz_hall
from tests.venue import open_venue
from tests.waiting import eventually
from vampir_cli.maintenance import Place
from vampir_common.adapters import laptop
from vampir_common.contracts.room.commands import SetRoomSettings
from vampir_common.contracts.room.talk import Say
from vampir_common.contracts.room.terms import RoomSettings
from vampir_common.ports.indexes import INDEX

NAME, KEPT = "Zumrudanka", "Keloglan"


def files_with(name, folder):
    found = []
    for path in folder.rglob("*"):
        with suppress(IsADirectoryError, FileNotFoundError):
            found += [path.name] * (name.encode() in path.read_bytes())
    return found


def pid_of(venue, name):
    lines = map(json.loads, venue.log.read_text().splitlines())
    return [line["pid"] for line in lines if line["event"] == "process_started" and line["name"] == name][-1]


async def play(venue, hall):
    await hall.join(NAME)
    await hall.order(SetRoomSettings(customs=RoomSettings(channels=["room"])))
    assert await hall.act(NAME, Say(channel="room", text=f"I am {NAME}")) is None
    game = await quiz_hall.play_three(hall)
    for model in ("standings", "story"):
        await venue.host.finished(game, model)
    assert files_with(NAME, venue.data)


@pytest.mark.parametrize("command", ["serve", "cluster"])
async def test_no_file_holds_an_erased_name_while_the_server_runs(tmp_path, command):
    async with open_venue(tmp_path, command) as venue, venue.hall() as hall, venue.hall() as other:
        await other.join(KEPT)
        await play(venue, hall)
        assert (await venue.host.http.delete(f"rooms/{hall.card.id}")).is_success
        assert files_with(NAME, venue.data) == []
        assert files_with(KEPT, venue.data)
        await other.join("Ali")


async def test_an_erasure_waits_for_a_read_model_and_outlives_its_engine(tmp_path):
    async with open_venue(tmp_path, "cluster", "--apart") as venue, venue.hall() as hall:
        await play(venue, hall)
        os.kill(scoreboard := pid_of(venue, "scoreboard"), signal.SIGSTOP)
        try:
            erasing = asyncio.create_task(venue.host.http.delete(f"rooms/{hall.card.id}"))
            await eventually(lambda: hall.stage.turned_away)
            assert not erasing.done()
            erasing.cancel()
            os.kill(pid_of(venue, "gateway"), signal.SIGKILL)  # So that nobody repeats the order.
            os.kill(pid_of(venue, "engine"), signal.SIGKILL)
        finally:
            os.kill(scoreboard, signal.SIGCONT)
        await eventually(lambda: not files_with(NAME, venue.data), 60)


@pytest.mark.parametrize("cluster", [False, True])
async def test_no_file_holds_a_deleted_blob_or_index_entry(tmp_path, cluster):
    async with Place(tmp_path, cluster, None, None).opened(existing=False) as ports:
        for name in (KEPT, NAME, "Ali"):
            await ports.blobs.put(("pictures", name), f"Picture of {name}".encode() * 20_000)
            await ports.store.put({(f"{INDEX}names", name): name})
        assert files_with(f"Picture of {NAME}", tmp_path)
        await ports.blobs.delete(("pictures", NAME))
        await ports.store.put({(f"{INDEX}names", NAME): None})
        await ports.store.compact()
        assert files_with(NAME, tmp_path) == []
        assert await ports.blobs.get(("pictures", KEPT)) == f"Picture of {KEPT}".encode() * 20_000


async def test_no_copy_is_left_where_sqlite_once_moved_a_row(tmp_path):
    """`secure_delete` misses those."""
    chance, last = Random(0), dict.fromkeys([f"room{n:02}" for n in range(12)], 0)
    async with laptop.open_ports(tmp_path) as ports:
        for room in chance.choices(list(last), k=1000):
            payload = f"Guest of {room}.".encode() * chance.choice([4, 8, 16, 80])
            last[room] = await ports.broker.append(room, payload, set(), last[room])
        for room, position in last.items():
            await ports.broker.erase(room, await ports.broker.append(room, b"", set(), position))
            await ports.store.compact()
            assert files_with(f"Guest of {room}", tmp_path) == []
