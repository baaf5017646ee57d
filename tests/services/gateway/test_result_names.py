"""Results and files hold each seat's public name of the moment, and no other."""

import asyncio
import io
import sqlite3
import zipfile
from contextlib import aclosing, closing

from tests import quiz_hall
from tests.hall import FIVE, Hall
from tests.system.test_formats import unpack
from tests.venue import HOST_NAME, PASSWORD, open_venue
from vampir_cli.maintenance import READ_MODELS
from vampir_common.contracts.http import RoomCard
from vampir_common.contracts.room import commands as room
from vampir_gateway.coalescing import Coalescer


async def files(hall):
    """All that the server hands out about the room's finished games, by name."""
    http, found = hall.host.http, {}
    for number, game in enumerate(hall.desk.view["finished"], start=1):
        for what in ("standings", "story"):
            await hall.host.finished(game, what)
        for what in ("standings", "standings.csv", "story"):
            found[f"{number}/{what}"] = (await http.get(f"games/{game}/{what}")).raise_for_status().text
    export = await http.get(f"rooms/{hall.card.id}/export.zip?lang=en")
    with zipfile.ZipFile(io.BytesIO(export.content)) as archive:
        return found | {name: archive.read(name).decode("utf-8-sig") for name in archive.namelist()}


def holding(found, name):
    escaped = name.encode("ascii", "backslashreplace").decode().replace("\\x", "\\u00")
    return {path for path, text in found.items() if name in text or escaped in text}


async def test_a_name_that_is_hidden_corrected_or_kicked_leaves_every_file_until_that_is_undone(hall):
    await hall.play_five()
    everywhere = holding(before := await files(hall), "Fatma")
    assert everywhere == before.keys()

    fatma, mehmet = hall.member("Fatma"), hall.member("Mehmet")
    await hall.order(room.ShowNames(ids=[fatma], shown=False))
    await hall.order(room.Rename(member=hall.member("Gül"), name="Zümrüt"))
    await hall.order(room.Kick(member=mehmet))
    after = await files(hall)
    assert [holding(after, name) for name in ("Fatma", "Gül", "Mehmet")] == [set()] * 3
    assert holding(after, "Zümrüt") == everywhere
    alias = hall.desk.view["names"][mehmet]
    assert f"\r\n5,{alias},0,0\r\n" in after["standings.csv"]
    assert f"\r\n{alias},,1\r\n" in after["guests.csv"]

    await hall.order(room.Readmit(member=mehmet))
    assert holding(await files(hall), "Mehmet") == everywhere


async def test_a_hidden_names_place_in_the_alphabet_does_not_show(hall):
    game = await hall.play_five()
    await hall.order(room.ShowNames(ids=[hidden := hall.member("Gül")], shown=False))
    alias = hall.desk.view["names"][hidden]
    for what, field, names in (
        ("standings", "rows", [alias, "Fatma", "Ali", "Can", "Mehmet"]),
        ("story", "cast", [alias, "Ali", "Can", "Fatma", "Mehmet"]),
    ):
        assert [seat["name"] for seat in (await hall.host.finished(game, what))[field]] == names


async def test_a_hidden_table_and_a_kicked_winner_leave_a_quizs_files(hall):
    await hall.make_groups({"Teras": ["Ali"], "Bahçe": ["Gül"], "Mutfak": ["Can"]})
    await quiz_hall.play_three(hall)
    assert "1/story" in holding(await files(hall), "Teras")
    await hall.order(room.ShowNames(ids=[hall.seat("Teras")], shown=False))
    for name in ("Ali", "Gül"):
        await hall.order(room.Kick(member=hall.member(name)))
    after = await files(hall)
    assert [holding(after, name) for name in ("Teras", '"Ali"', "\nAli,", "Gül")] == [set()] * 4


async def test_results_that_a_released_version_stored_follow_the_public_name_too(tmp_path):
    unpack("format-2.sql", tmp_path)
    async with open_venue(tmp_path, founded=False) as venue:
        host = await venue.client()
        await host.sign_in(HOST_NAME, PASSWORD)
        (mine,) = (await host.http.get("rooms")).json()
        async with aclosing(
            Hall(host, RoomCard(**(await host.http.get(f"rooms/{mine['id']}")).json()))
        ) as hall:
            await hall.desk.until(bool)
            assert {"1/story", "2/standings"} <= holding(await files(hall), "Gül")
            await hall.order(room.ShowNames(ids=[hall.member("Gül")], shown=False))
            assert holding(await files(hall), "Gül") == set()
            standings = await host.finished(hall.desk.view["show"]["game"], "standings")
    assert (standings["games"], standings["rows"][0]["games"]) == (2, 2)
    with closing(sqlite3.connect(venue.data / "vampir.sqlite3")) as database:
        namespaces = database.execute(
            "SELECT DISTINCT shelf FROM store WHERE value LIKE '%\"Ali\"%'"
        ).fetchall()
    assert {namespace for (namespace,) in namespaces} <= set(READ_MODELS), (
        "An erasure would leave these names behind."
    )


async def test_the_export_has_a_page_to_read_for_each_game(hall):
    await hall.join(*FIVE)
    await quiz_hall.play_three(hall)
    for command in (room.Rematch(), room.ChooseGame(game="vampir")):
        await hall.order(command)
    await hall.play_five()
    assert {"games/1-quiz/story.html", "games/2-vampir/story.html"} <= (await files(hall)).keys()


async def test_callers_share_a_call_but_never_one_that_began_before_them():
    calls, began, finish = [], asyncio.Event(), asyncio.Event()

    async def call(key):
        calls.append(key)
        number = len(calls)
        began.set()
        await finish.wait()
        return number

    shared = Coalescer(call)
    first = asyncio.ensure_future(shared("key"))
    await began.wait()
    leaver, *later = (asyncio.ensure_future(shared("key")) for _ in range(50))
    await asyncio.sleep(0)
    leaver.cancel()
    finish.set()
    assert (await first, set(await asyncio.gather(*later)), await shared("key")) == (1, {2}, 3)
