"""A game that is only its folder and a line in the list gets all that the room and the services offer."""

import json
import subprocess
import sys
from contextlib import aclosing

import pytest

from tests.games.coin.contracts import CallSide, Toss
from tests.games.coin.manifest import CoinManifest
from tests.games.coin.rules import Coin
from tests.hall import Hall
from tests.registry import GAMES
from tests.venue import HOST_NAME, PASSWORD
from vampir_client.headless import HeadlessGame
from vampir_common.contracts.http import RoomCard
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room import senders
from vampir_common.games.registry import Registry
from vampir_engine import snapshot
from vampir_engine.runtime import Stored

CALLS = {"Ali": "heads", "Can": "tails", "Gül": "heads"}


async def call(hall):
    await hall.order(room.Start())
    for name, side in CALLS.items():
        assert await hall.act(name, CallSide(side=side)) is None


async def toss(hall):
    await hall.order(Toss())
    return hall.desk.view["show"]["game"], hall.desk.view["side"]


async def test_it_is_opened_played_across_a_restart_scored_and_retold(coin_venue):
    opened = await coin_venue.host.http.post("rooms", json={"game": "coin"})
    async with aclosing(Hall(coin_venue.host, RoomCard(**opened.json()))) as hall:
        await hall.join(*CALLS)
        await call(hall)
        coin_venue.server.process.kill()
        await coin_venue.server.process.wait()
        await coin_venue.start()

        reloaded = await hall.page("player", token=hall.phones["Can"].token).until(bool)
        assert (reloaded["phase"]["name"], reloaded["called"]) == ("call", "tails")
        assert "side" not in reloaded
        game, side = await toss(hall)
        for page in (hall.stage, *hall.phones.values()):
            assert (await page.until(lambda view: view["phase"]["name"] == "final"))["side"] == side
        assert "called" not in hall.stage.view

    rows = (await coin_venue.host.finished(game, "standings"))["rows"]
    assert {row["name"]: row["points"] for row in rows} == {
        name: int(called == side) for name, called in CALLS.items()
    }
    story = await coin_venue.host.finished(game, "story")
    assert story["side"] == side
    assert [seat["name"] for seat in story["winners"]] == [name for name in CALLS if CALLS[name] == side]


@pytest.mark.parametrize(
    ("language", "heading"),
    [
        ("en", "Rank,Name,Vampir,Coin,Overall,Last game"),
        ("de", "Platz;Name;Vampir;Coin;Gesamt;Letztes Spiel"),
    ],
)
async def test_it_shares_the_evenings_board_with_another_game(coin_venue, language, heading):
    async with coin_venue.hall() as hall:
        await hall.play_five()
        await hall.order(room.Rematch())
        await hall.order(room.ChooseGame(game="coin"))
        await call(hall)
        game, _ = await toss(hall)
    assert (await coin_venue.host.finished(game, "standings"))["kinds"] == ["vampir", "coin"]
    sheet = await coin_venue.host.http.get(f"games/{game}/standings.csv", params={"lang": language})
    assert sheet.content.decode("utf-8-sig").splitlines()[0] == heading


async def test_a_server_that_does_not_list_it_knows_nothing_of_it(hall):
    assert await hall.desk.do(room.ChooseGame(game="coin")) == Refusal.NO_SUCH_GAME
    assert await hall.desk.do(Toss()) == Refusal.MALFORMED


def test_its_bots_rehearse_it(coin_venue):
    account = [f"--url={coin_venue.url}", f"--name={HOST_NAME}", f"--password={PASSWORD}"]
    arguments = ["--game=coin", "--players=4", "--json", *account]
    command = [sys.executable, "-m", "tests.games.coin", "rehearse", *arguments]
    result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (result["scored_seats"], result["refused"]) == (4, 0)
    assert result["side"] in ("heads", "tails")


def test_it_is_played_headless():
    headless, ali = HeadlessGame("coin", Coin), senders.player("Ali")
    headless.must(room.Join(name="Ali"), ali)
    assert headless.send(CallSide(side="heads"), ali) == Refusal.WRONG_PHASE
    headless.must(room.Start())
    assert headless.send(Toss(), ali) == Refusal.NOT_ALLOWED
    headless.must(Toss())
    assert headless.room.phase_name == "final"


def test_a_snapshot_may_hold_it_only_where_it_is_listed():
    with_coin = Registry([*GAMES, CoinManifest()])
    stored = Stored.empty(with_coin)
    frozen = snapshot.freeze(with_coin, stored)
    assert snapshot.thaw(with_coin, frozen) == stored

    other_build = snapshot.freeze(GAMES, Stored.empty(GAMES)).split()[0]
    assert other_build != frozen.split()[0]
    assert snapshot.thaw(GAMES, f"{other_build} {frozen.split()[1]}") is None
