import io
import json
import zipfile
from contextlib import aclosing
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from redis.asyncio import Redis

from tests import quiz_hall
from tests.ageing import let_days_pass
from tests.hall import Hall
from tests.venue import HOST_NAME, PASSWORD, open_venue
from tests.waiting import eventually
from vampir_cli import brokers, maintenance
from vampir_client.sockets import SocketClient
from vampir_common.adapters import cluster
from vampir_common.contracts.base import DAY
from vampir_common.contracts.room import commands as room
from vampir_common.shell.clock import now
from vampir_engine.retention import Calendar


async def listed(venue):
    return {card["id"]: card for card in (await venue.host.http.get("rooms")).json()}


async def test_a_room_falls_dormant_wakes_whole_and_in_the_end_leaves_no_name_on_the_disk(tmp_path):
    async with open_venue(tmp_path, "serve", "--ageing-speed=11") as venue:
        async with venue.hall() as hall, venue.hall() as pinned:
            await hall.join("Zümrüdüanka")
            await pinned.join("Keloğlan")
            await pinned.order(room.Pin(pinned=True))
            game = await quiz_hall.play_three(hall)
            standings = await venue.host.finished(game, "standings")
        card = hall.card

        await let_days_pass(venue, 4)
        rooms = await listed(venue)
        assert DAY - 2 * 3_600_000 < rooms[card.id]["erase_at"] - now() <= 2 * DAY + 3_600_000
        assert [rooms[pinned.card.id][key] for key in ("dormant", "erase_at")] == [True, None]
        async with aclosing(SocketClient(venue.url, card.id, "player")) as guest:
            assert await guest.do(room.Join(name="Late")) == "room_dormant"
            async with aclosing(Hall(venue.host, card)) as back:
                summary = (await back.desk.until(bool))["homecoming"]
                assert (summary["people"], summary["games"]) == (4, 1)
                assert await guest.do(room.Join(name="Late")) is None
        assert await venue.host.finished(game, "standings") == standings

        await let_days_pass(venue, 4)
        for days in (365, 1):
            await let_days_pass(venue, days)
        assert 0 < (await listed(venue))[card.id]["erase_at"] - now() <= DAY + 3_600_000
        await let_days_pass(venue, 1)
        assert (await listed(venue)).keys() == {pinned.card.id}
        assert (await venue.host.http.get("session")).json()["host"]

    stored = b"".join(path.read_bytes() for path in venue.data.iterdir())
    for name, kept in (("Keloğlan", True), ("Zümrüdüanka", False)):
        assert (name.encode() in stored or json.dumps(name).encode() in stored) == kept


@pytest.mark.slow
async def test_a_backup_brings_back_a_room_whose_date_has_passed(tmp_path):
    (tmp_path / "new").mkdir()
    async with open_venue(tmp_path, "serve", "--ageing-speed=21") as venue:
        async with venue.hall() as hall:
            await hall.join("Ali")
        await let_days_pass(venue, 4)
        await maintenance.back_up(maintenance.Place(venue.data, False, None, None), tmp_path / "backup")
    await maintenance.restore(
        maintenance.Place(tmp_path / "new/data", False, None, None), tmp_path / "backup"
    )
    async with open_venue(tmp_path / "new", founded=False) as venue:
        for days in (30, 1):
            await let_days_pass(venue, days)
        venue.host = await venue.client()
        await venue.host.sign_in(HOST_NAME, PASSWORD)
        async with aclosing(Hall(venue.host, hall.card)) as back:
            assert (await back.desk.until(bool))["homecoming"]["people"] == 1


async def test_a_host_exports_a_room_and_erases_it_from_nats_and_redis(tmp_path):
    async with open_venue(tmp_path, "cluster") as venue, venue.hall() as hall:
        http, room_id = venue.host.http, hall.card.id
        await hall.join("=Zümrüt")
        game = await quiz_hall.play_three(hall)
        await venue.host.finished(game, "story")
        await venue.host.finished(game, "standings")
        for command in (room.Rematch(), room.ChooseGame(game="vampir")):
            await hall.order(command)
        await hall.start({"Ali": "vampire"} | dict.fromkeys(["Can", "Gül", "=Zümrüt"], "villager"))

        with zipfile.ZipFile(
            io.BytesIO((await http.get(f"rooms/{room_id}/export.zip?lang=en")).content)
        ) as export:
            files = {name: export.read(name).decode("utf-8-sig") for name in export.namelist()}
        assert files.keys() == {
            "guests.csv",
            "standings.csv",
            "games/1-quiz/standings.json",
            "games/1-quiz/story.json",
            "games/1-quiz/story.html",
        }
        assert files["guests.csv"].split() == [
            "Name,Group,Removed",
            "'=Zümrüt,,0",
            "Ali,,0",
            "Can,,0",
            "Gül,,0",
        ]
        assert "vampire" not in "".join(text for name, text in files.items() if not name.endswith(".html"))

        stranger = await venue.client()
        await stranger.register((await http.post("invitations")).json()["url"], "Other", "another password")
        assert (await stranger.http.get(f"rooms/{room_id}/export.zip")).status_code == 403
        assert (await stranger.http.delete(f"rooms/{room_id}")).status_code == 403
        assert (await http.delete(f"rooms/{room_id}")).status_code == 200
        assert await listed(venue) == {}

        urls = brokers.already_running(venue.data)
        async with cluster.open_ports(*urls) as ports, aclosing(Redis.from_url(urls[1])) as redis:
            assert [entry.kinds for entry in await ports.broker.read(room_id)] == [
                {"clock_set", "room_erased"}
            ]

            async def forgotten():
                namespaces = [await redis.hgetall(key) async for key in redis.scan_iter(_type="hash")]
                away = all(page.turned_away == "no_such_room" for page in (hall.stage, hall.phones["Ali"]))
                return away and not any(word in str(namespaces) for word in (room_id, game, hall.card.code))

            await eventually(forgotten)


@pytest.mark.parametrize(
    ("zone", "speed", "instant", "midnight", "erased"),
    [
        ("Europe/Istanbul", 1, "2027-01-01T21:00Z", "2027-01-02T00:00+03", "2027-01-23T00:00+03"),
        ("Europe/Istanbul", 2, "2027-01-01T20:59Z", "2027-01-01T00:00+03", "2027-01-12T00:00+03"),
        ("Europe/Berlin", 1, "2027-03-20T12:00Z", "2027-03-20T00:00+01", "2027-04-10T00:00+02"),
    ],
)
def test_midnight_is_the_zones_and_the_speed_divides_the_days(zone, speed, instant, midnight, erased):
    def millis(text):
        return int(1000 * datetime.fromisoformat(text).timestamp())

    check = Calendar(ZoneInfo(zone), speed).check_at(millis(instant))
    assert (check.midnight, check.erase_at) == (millis(midnight), millis(erased))
