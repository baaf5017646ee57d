"""What a released version stored must open whole."""

import sqlite3
from contextlib import aclosing, closing
from pathlib import Path

from tests.hall import Hall
from tests.venue import HOST_NAME, PASSWORD, open_venue
from vampir_common.contracts.http import RoomCard
from vampir_common.contracts.room import commands as room

CODE, GULS_TOKEN = "LCZYCH", "d2b4075ed2fdc242d9b3abc6b328c118"


async def test_format_1_opens_with_its_account_its_results_and_its_vote_in_progress(tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/vampir.sqlite3")) as database:
        database.executescript(Path(__file__).with_name("format-1.sql").read_text(encoding="utf-8"))

    async with open_venue(tmp_path, founded=False) as venue:
        host = await venue.client()
        await host.sign_in(HOST_NAME, PASSWORD)
        async with aclosing(Hall(host, RoomCard(**(await host.http.get(f"codes/{CODE}")).json()))) as hall:
            phone = await hall.page("player", token=GULS_TOKEN).until(bool)
            assert (phone["me"]["seat"]["name"], phone["card"]["role"], phone["decision"]) == (
                "Teras",
                "seer",
                "hang",
            )
            first = await host.finished((await hall.desk.until(bool))["show"]["game"], "story")
            assert first["winner"] == "village"

            await hall.order(room.Pause(paused=False))
            await hall.close_phase()
            await hall.close_phase()
            standings = await host.finished(hall.desk.view["final"]["game"], "standings")
    assert standings["games"] == 2
    assert {row["name"] for row in standings["rows"] if not row["points"]} == {"Mehmet", "Bahçe"}
