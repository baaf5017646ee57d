import asyncio
import json
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.hall import FIVE, crowd
from tests.venue import HOST_NAME, PASSWORD
from vampir_common.adapters import laptop
from vampir_common.contracts.room import commands as room
from vampir_common.errors import Unavailable
from vampir_werewolf.contracts import commands


async def test_killed_in_the_middle_of_a_vote_it_comes_back_with_every_acknowledged_vote(new_venue):
    await new_venue.found()
    async with new_venue.hall() as hall:
        accused, *voters = crowd(60)
        await hall.start({accused: "vampire"} | dict.fromkeys(voters, "villager"))
        for _ in range(3):
            await hall.close_phase()
        await hall.order(commands.Nominate(seat=hall.seat(accused)))

        votes = {name: asyncio.create_task(hall.act(name, commands.Vote(ballot="hang"))) for name in voters}
        await asyncio.wait(votes.values(), return_when=asyncio.FIRST_COMPLETED)
        new_venue.server.process.kill()
        await new_venue.server.process.wait()
        acknowledged = {hall.seat(name) for name, vote in votes.items() if vote.done()}
        await new_venue.start()

        assert "#invite" not in new_venue.server.banner
        assert acknowledged <= (await hall.page("stage").until(bool))["votes"].keys()
        assert not any(await asyncio.gather(*votes.values()))
        await hall.close_phase()
        assert hall.desk.view["log"]["1"]["tally"] == {"hang": 59, "spare": 0, "abstain": 0}


async def test_clocks_run_on_with_no_moderator_online(hall):
    await hall.start(FIVE, durations={"night": 1, "morning": 1})
    await hall.close_phase()
    await hall.desk.aclose()
    await hall.stage.until(lambda view: view["phase"]["name"] == "discussion")


async def test_the_timer_grants_extra_time(hall):
    await hall.start()
    deadline = hall.desk.view["clock"]["deadline"]
    await hall.order(room.AddTime(seconds=30))
    await hall.stage.until(lambda view: view.get("clock", {}).get("deadline") == deadline + 30_000)


async def test_the_log_is_json_and_holds_no_role_token_or_password(new_venue):
    await new_venue.found()
    await new_venue.host.http.post("session", json={"name": HOST_NAME, "password": [PASSWORD]})
    async with new_venue.hall() as hall:
        await hall.play_five()
    log = new_venue.log.read_text()
    assert "game_finished" in [json.loads(line)["event"] for line in log.splitlines()]
    secrets = [
        PASSWORD,
        new_venue.server.founding_link[-20:],
        new_venue.host.cookie[-20:],
        hall.phones["Ali"].token,
    ]
    assert [secret for secret in [*secrets, hall.card.code, *FIVE.values()] if secret in log] == []


@pytest.mark.parametrize(("taken", "advice"), [("port", "Try another --port"), ("data", "Another vampir")])
async def test_a_second_start_says_what_is_in_the_way(venue, tmp_path, taken, advice):
    options = {"port": 0, "data": tmp_path} | {taken: getattr(venue, taken)}
    command = [
        "-m",
        "vampir_cli",
        "--host=127.0.0.1",
        *(f"--{name}={value}" for name, value in options.items()),
    ]
    process = await asyncio.create_subprocess_exec(sys.executable, *command, stderr=asyncio.subprocess.PIPE)
    _, complaint = await process.communicate()
    assert process.returncode == 1
    assert advice in complaint.decode()


async def test_data_from_a_newer_release_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "vampir.sqlite3")) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(Unavailable, match="newer vampir"):
        async with laptop.open_ports(tmp_path):
            pass
