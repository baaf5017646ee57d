import asyncio
import gzip
import sys

import pytest

from tests.defender import in_a_wave, player
from tests.hall import FIVE, Hall
from tests.venue import HOST_NAME, PASSWORD, open_venue
from tests.waiting import eventually
from vampir_common.adapters import laptop
from vampir_common.contracts.bus import PARTITIONS
from vampir_common.contracts.results import Result
from vampir_common.contracts.room import commands as room
from vampir_story.service import BY_GAME


async def vampir(*arguments, given=b""):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], asyncio.subprocess.PIPE)
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "vampir_cli", *map(str, arguments), **pipes
    )
    output, complaint = await process.communicate(given)
    return process.returncode, output, complaint.decode()


async def all_that_is_seen(venue, card, token, cookies):
    """By the host, who signs in and finds the room by its code, by one phone, and by a defender."""
    host = await venue.client()
    await host.sign_in(HOST_NAME, PASSWORD)

    async def listed():
        return (await host.http.get("rooms")).json()

    assert [listing["code"] for listing in await eventually(listed)] == [card.code]
    assert (await host.http.get(f"codes/{card.code}")).json()["opened_at"] == card.opened_at
    hall = Hall(host, card)
    try:
        desk, phone = await hall.desk.until(bool), await hall.page("player", token=token).until(bool)
        results = [await host.finished(desk["show"]["game"], what) for what in ("standings", "story")]
        async with player(venue.url) as defender:
            defender.http.cookies = cookies
            profile = await defender.profile()
            page = await defender.open(profile["run"]["id"])
        return desk | {"offline": None}, phone, results, (profile, page.tick, page.run, page.towers)
    finally:
        await hall.aclose()


@pytest.fixture(scope="module")
async def evening(tmp_path_factory):
    """A laptop with one game over and the next at its first night, a run in a wave, and its backup."""
    folder = tmp_path_factory.mktemp("evening")
    async with open_venue(folder) as venue, venue.hall() as hall, player(venue.url) as defender:
        await (await in_a_wave(defender)).set_pace(paused=True)
        await hall.play_five()
        await hall.order(room.Rematch())
        await hall.start(FIVE)
        await hall.close_phase()
        await hall.pick("Mehmet", "Gül")
        assert (await vampir("backup", folder / "backup", "--data", venue.data))[0] == 0
        yield venue, folder / "backup", (hall.card, hall.phones["Mehmet"].token, defender.http.cookies)


async def test_a_running_game_moves_from_a_laptop_into_a_cluster_and_back(evening, tmp_path):
    first, backup, keys = evening
    seen = await all_that_is_seen(first, *keys)
    assert seen[1]["choices"]
    assert backup.stat().st_mode & 0o077 == 0

    there, back = tmp_path / "cluster", tmp_path / "laptop"
    assert (await vampir("restore", backup, "--cluster", "--data", there / "data"))[0] == 0
    async with open_venue(there, "cluster", "--gateways=1", "--engines=1", founded=False) as cluster:
        assert await all_that_is_seen(cluster, *keys) == seen
        assert "Stop the services" in (await vampir("restore", backup, "--data", cluster.data))[2]
        _, piped, _ = await vampir("backup", "-", "--data", cluster.data)

    assert (await vampir("restore", "-", "--data", back / "data", given=piped))[0] == 0
    async with open_venue(back, founded=False) as again:
        assert await all_that_is_seen(again, *keys) == seen


async def test_wiped_read_models_come_back_while_the_game_runs(evening):
    venue, _, keys = evening
    seen = await all_that_is_seen(venue, *keys)
    async with laptop.open_ports(venue.data, alone=False) as ports:
        await ports.store.put({(BY_GAME, seen[0]["show"]["game"]): Result(keys[0].id, "{}").encode()})
    assert await all_that_is_seen(venue, *keys) != seen
    assert (await vampir("rebuild", "--data", venue.data))[0] == 0
    assert await all_that_is_seen(venue, *keys) == seen


def without_line(backup, number):
    lines = gzip.decompress(backup).splitlines(keepends=True)
    return gzip.compress(b"".join(lines[:number] + lines[number + 1 :]))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda backup: backup[:-20], "cut short"),
        (lambda backup: b"a,b\n1,2\n", "not a backup"),
        (lambda backup: without_line(backup, 9), "line 10 is out of order"),
        (lambda backup: gzip.compress(b'{"vampir_backup":2}\n'), "newer vampir"),
    ],
)
async def test_a_damaged_backup_is_refused_whole(evening, tmp_path, damage, cause):
    status, _, complaint = await vampir(
        "restore", "-", "--data", tmp_path, given=damage(evening[1].read_bytes())
    )
    assert (status, cause in complaint) == (1, True)
    async with laptop.open_ports(tmp_path) as ports:
        assert not any([await ports.broker.rooms(partition) for partition in PARTITIONS])


async def test_a_restore_finishes_its_own_work_and_overwrites_nobody_elses(evening, tmp_path):
    whole = evening[1].read_bytes()
    part = gzip.compress(b"".join(gzip.decompress(whole).splitlines(keepends=True)[:9]))
    statuses = [
        (await vampir("restore", "-", "--data", tmp_path, given=given))[0] for given in (part, whole, part)
    ]
    assert statuses == [0, 0, 1]
    _, again, _ = await vampir("backup", "-", "--data", tmp_path)
    assert gzip.decompress(again) == gzip.decompress(whole)


async def test_a_backup_of_the_wrong_place_does_not_replace_a_good_one(evening, tmp_path):
    venue, backup, _ = evening
    before = backup.read_bytes()
    for place in (["--cluster", "--data", venue.data], ["--data", tmp_path]):
        status, _, complaint = await vampir("backup", backup, *place)
        assert (status, "has run in" in complaint, backup.read_bytes()) == (1, True, before)
