"""What a released version stored must open whole."""

import io
import json
import sqlite3
from contextlib import aclosing, asynccontextmanager, closing
from pathlib import Path

import pytest

from tests import quiz_hall
from tests.defender import player
from tests.hall import Hall
from tests.scoring import board
from tests.siege_hall import Siege
from tests.site import ok
from tests.venue import HOST_NAME, PASSWORD, open_venue
from vampir_cli import backup
from vampir_common.adapters import laptop
from vampir_common.contracts.http import RoomCard
from vampir_common.contracts.room import commands as room
from vampir_common.shell.clock import wall
from vampir_gateway import token_store
from vampir_gateway.accounts import Accounts
from vampir_gateway.token_store import TokenRecord, TokenStore
from vampir_quiz.contracts.commands import Advance

CODE, GULS_TOKEN = "LCZYCH", "d2b4075ed2fdc242d9b3abc6b328c118"


def unpack(record, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/vampir.sqlite3")) as database:
        database.executescript(Path(__file__).with_name(record).read_text(encoding="utf-8"))


async def test_format_1_opens_with_its_account_its_results_and_its_vote_in_progress(tmp_path):
    unpack("format-1.sql", tmp_path)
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
            report = (await host.http.get(f"rooms/{hall.card.id}/report?lang=en")).json()
            assert [game["facts"][0]["value"] for game in report["games"]] == ["The village"]

            await hall.order(room.Pause(paused=False))
            await hall.close_phase()
            await hall.close_phase()
            standings = await host.finished(hall.desk.view["final"]["game"], "standings")
    assert standings["games"] == 2
    stored = [row["shares"].get(standings["played"][0]["game"]) for row in standings["rows"]]
    # Its first game was played alone, and counts for the tables of its second. Mehmet lost it.
    assert {share["counted"] for share in stored if share} == {50, 100}
    last = standings["rows"][-1]
    assert (last["name"], last["merit"], last["gained"]) == ("Bahçe", 50, 0)


async def test_format_2_opens_with_its_crew_its_questions_and_its_quiz_in_progress(tmp_path):
    unpack("format-2.sql", tmp_path)
    async with open_venue(tmp_path, founded=False) as venue:
        host = await venue.client()
        await host.sign_in(HOST_NAME, PASSWORD)
        assert (await host.http.get("library/sets/mine")).json()["questions"][1][
            "explanation"
        ] == "It leaves 1."
        (card,) = (await host.http.get("rooms")).json()
        async with aclosing(
            Hall(host, RoomCard(**(await host.http.get(f"rooms/{card['id']}")).json()))
        ) as hall:
            desk = await hall.desk.until(bool)
            assert [one["duty"] for one in desk["crew"]] == ["owner", "helper"]
            assert (desk["pinned"], [one["name"] for one in desk["veiled"].values()]) == (True, ["Can"])
            assert (await hall.page("player", token="a borrowed phone's token").until(bool))["me"][
                "name"
            ] == "Gül"

            await hall.order(Advance())
            await hall.order(room.EndEarly())
            standings = await host.finished(hall.desk.view["show"]["game"], "standings")
    assert (standings["rows"][0]["name"], standings["rows"][0]["merit"]) == ("Ali", 300)
    assert (standings["games"], standings["kinds"]) == (3, ["vampir", "quiz"])


async def test_a_sign_in_of_format_3_lasts_its_time_and_then_leaves_the_store(tmp_path, monkeypatch):
    unpack("format-3.sql", tmp_path)
    async with laptop.open_ports(tmp_path / "data") as ports:
        accounts, sessions = Accounts(ports.store), TokenStore(ports.store, "sessions", TokenRecord)
        ((name, stored),) = (await ports.store.get_all("sessions")).items()
        record = TokenRecord.model_validate_json(stored)
        host = await accounts.behind(record)
        assert await accounts.alphabetical(9) == [host]

        monkeypatch.setattr(token_store, "now", lambda: record.expires - 1)
        await accounts.open_session(host)
        assert (await sessions.find(name)).record == record
        monkeypatch.setattr(token_store, "now", lambda: record.expires + 1)
        await accounts.open_session(host)
        assert name not in await ports.store.get_all("sessions")


async def test_format_3_opens_with_its_log_its_claim_and_its_night_in_progress(tmp_path):
    unpack("format-3.sql", tmp_path)
    async with open_venue(tmp_path, founded=False) as venue:
        host = await venue.client()
        await host.sign_in(HOST_NAME, PASSWORD)
        (card,) = (await host.http.get("rooms")).json()
        card = RoomCard(**(await host.http.get(f"rooms/{card['id']}")).json())
        async with aclosing(Hall(host, card)) as hall:
            assert (await hall.page("player", token="a second new phone").until(bool))["claim_code"]
            desk = await hall.desk.until(bool)
            phone = await hall.page("player", token="the first new phone").until(bool)
            assert (phone["me"]["name"], phone["night_suspect"]) == ("Ali", hall.seat("Han"))
            assert [row["act"] for row in desk["audit"].values()] == ["rescue"]
            assert desk["members"][hall.member("Geç")]["asked_for"] == hall.seat("Han")
            standings = await host.finished(desk["show"]["game"], "standings")
    assert (standings["rows"][0]["name"], standings["rows"][0]["games"]) == ("Ali", 1)
    assert "Can" not in str(standings)


@asynccontextmanager
async def reopened(record, folder):
    unpack(record, folder)
    async with laptop.open_ports(folder / "data") as ports:
        # As if it had been stopped just now, or its lobby would one day have expired.
        reading = json.loads(await ports.store.get(key := ("clock", "reading")))
        await ports.store.put({key: json.dumps(reading | {"wall": wall()})})
    async with open_venue(folder, founded=False) as venue:
        yield venue


@pytest.fixture(scope="module")
async def fourth(tmp_path_factory):
    """Its tests ask for no figure that tuning the content would change."""
    async with reopened("format-4.sql", tmp_path_factory.mktemp("format-4")) as venue:
        yield venue


async def test_format_4_opens_with_its_player_and_its_run_in_progress(fourth):
    async with player(fourth.url) as one:
        one.http.cookies["vampir_player"] = "rTSgAnTZByW-v1Fhyil55zd3h_H5_2Qw"
        profile = await one.profile()
        assert profile["progress"]["bests"]["old_dungeon"]["easy"]["medal"] == "bronze"
        assert (profile["progress"]["perks"], len(profile["open_maps"])) == ({"gold": 1}, 2)
        page = await one.open(profile["run"]["id"])
        assert [tower["kind"] for tower in page.towers.values()] == ["fighter", "wizard"]
        await page.set_pace(page.pace["speed"])
        assert (await page.build(), page.pace["speed"]) == (None, 3)
        await page.until_later()


async def test_format_4_opens_with_its_members_their_posts_a_score_and_a_match(fourth):
    async with player(fourth.url) as ada:
        await ada.client.sign_in("Ada", PASSWORD)
        (topic,) = ok(await ada.http.get("site/forum/topics"))["topics"]
        posts = ok(await ada.http.get(f"site/forum/topics/{topic['id']}"))["posts"]
        assert [(post["author"]["name"], post["text"]) for post in posts] == [
            ("Ada", "Bir soru."),
            ("Efe", "Bir yanıt."),
        ]
        assert posts[0]["author"]["tier"] == "king"

        (row,), run = (await board(ada.http))["rows"], (await ada.profile())["run"]["id"]
        assert (row["person"]["name"], row["score"]["points"], row["replay"]) == ("Ada", 100, True)
        (part,) = ok(await ada.http.get(f"site/replays/{run}"))["parts"]
        assert (
            ok(await ada.http.get(f"site/replays/{run}/{part['id']}"))[-1]["scene"]["run"]["result"] == "lost"
        )
        assert ok(await ada.http.post("site/revivals", json={"run": run, "receipt": "r"}))["tokens"] == 1

        match = (await ada.look("own"))["match"]
        page = await ada.open(match["run"])
        assert (match["names"], page.seat, len(page.towers)) == (["Ada", "Efe"], 0, 1)


async def test_format_4_opens_with_its_siege_paused_in_a_wave(fourth):
    host = await fourth.client()
    await host.sign_in(HOST_NAME, PASSWORD)
    (card,) = (await host.http.get("rooms")).json()
    card = RoomCard(**(await host.http.get(f"rooms/{card['id']}")).json())
    async with aclosing(Hall(host, card)) as hall, aclosing(Siege(hall)) as siege:
        hall.phones["Ali"] = hall.page("player", token="ab8d33e6edbbebbee0b12da30ab32ec4")
        ali = await siege.open("Ali")
        assert (len(ali.towers), ali.pace["paused"]) == (1, True)
        await hall.desk.until(bool)
        await hall.order(room.Pause(paused=False))
        await ali.until(lambda: ali.born)
        assert (await siege.finish())["opening"]["built"] == 1


@pytest.fixture(scope="module")
async def fifth(tmp_path_factory):
    """Its host, signed in."""
    async with reopened("format-5.sql", tmp_path_factory.mktemp("format-5")) as venue:
        host = await venue.client()
        await host.sign_in(HOST_NAME, PASSWORD)
        yield host


@asynccontextmanager
async def hall_at(host, code):
    async with aclosing(Hall(host, RoomCard(**ok(await host.http.get(f"codes/{code}"))))) as hall:
        await hall.desk.until(bool)
        yield hall


async def test_format_5_opens_with_its_show_paused_at_a_picture_and_its_season(fifth):
    logo = ok(await fifth.http.get("shows/acme"))["plan"]["branding"]["logo"]
    assert (await fifth.http.get(f"media/{logo['id']}/small")).is_success
    assert ok(await fifth.http.get("library/sets/ours"))["questions"][1]["target"] == 180
    (season,) = ok(await fifth.http.get("seasons"))
    async with hall_at(fifth, "VPYSSN") as hall:
        picture = hall.desk.view["asked"]["picture"]["key"]
        assert (await fifth.http.get(f"rooms/{hall.card.id}/media/{picture}/small")).is_success
        assert (hall.desk.view["branding"]["title"], season["rooms"]) == ("Acme", [hall.card.id])
        await hall.order(room.Pause(paused=False))
        await quiz_hall.advance_to(hall, "answer")
        await hall.order(room.EndEarly())
        standings = await fifth.finished(hall.desk.view["show"]["game"], "standings")
    assert [(row["name"], row["merit"]) for row in standings["rows"]] == [
        ("Ali", 100),
        ("Can", 40),
        ("Gül", 0),
    ]


async def test_format_5_opens_with_its_finished_villages(fifth):
    async with hall_at(fifth, "PKSGPJ") as hall:
        villages = hall.desk.view["villages"].values()
        assert [(one["winner"], one["best"]["name"]) for one in villages] == [
            ("vampires", "Ece"),
            ("vampires", "Efe"),
        ]
        assert "Çınar" in str(await fifth.finished(hall.desk.view["show"]["game"], "story"))


async def test_format_5_opens_with_its_deck_and_its_night_on_autopilot(fifth):
    assert [deck["name"] for deck in ok(await fifth.http.get("decks/saved"))["decks"]] == ["Salı"]
    async with hall_at(fifth, "ZRPYBV") as hall:
        vampire = await hall.page("player", token="afd0a8d2a2d97a684fbe9d664680d050").until(bool)
        assert [one["text"] for one in vampire["messages"].values()] == ["Naz olsun"]
        await hall.order(room.Pause(paused=False))
        await hall.close_phase()
        assert not hall.desk.view["houses"][hall.seat("Can")]["alive"]
        lover = await hall.page("player", token="c91a5cd5573b6b402e642807f4454285").until(bool)
        assert [note["finding"] for note in lover["card"]["notes"]] == ["lover"]


@pytest.mark.parametrize(
    ("record", "proof"), [("format-4.sql", "lobbies:codes"), ("format-5.sql", "werewolf_decks")]
)
async def test_a_backup_lacks_only_what_is_worked_out_again(tmp_path, record, proof):
    unpack(record, tmp_path)
    derived = ("directory:", "engine:", "evenings:", "halls:", "stories:", "timer:", "seasons:checkpoints")
    derived += ("index:boards:", "index:accounts:alphabetical", "indexed", "question_set_cards:")
    derived += ("newest_", "seasons:played")
    async with laptop.open_ports(tmp_path / "data") as old, laptop.open_ports(tmp_path / "new") as new:
        await backup.back_up(old, file := io.BytesIO())
        await backup.restore(new, file)
        kept = [name async for name in old.store.namespaces("") if not name.startswith(derived)]
        assert [name for name in kept if await old.store.get_all(name) != await new.store.get_all(name)] == []
        assert proof in kept
