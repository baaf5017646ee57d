import asyncio
import json
import sys
from contextlib import aclosing

import pytest

from tests.venue import HOST_NAME, PASSWORD
from vampir_cli.rehearsal.game import Rehearsal
from vampir_common.games.bots import Script
from vampir_werewolf.bots import player
from vampir_werewolf.contracts.commands import Vote


async def rehearse(*arguments):
    command = ["-m", "vampir_cli", "rehearse", "--json", *arguments]
    process = await asyncio.create_subprocess_exec(sys.executable, *command, stdout=asyncio.subprocess.PIPE)
    output, _ = await process.communicate()
    assert process.returncode == 0
    return json.loads(output.splitlines()[-1])


@pytest.mark.parametrize(
    ("arguments", "players", "seats"),
    [
        ("--players 3", 3, 3),
        pytest.param("--players 200", 200, 200, marks=pytest.mark.slow),
        ("--players 200 --groups 20 --cluster", 200, 20),
        ("--players 12 --night classic", 12, 12),
    ],
)
async def test_bots_play_a_whole_game(arguments, players, seats):
    result = await rehearse(*arguments.split(), "--seed=4")
    assert (result["players"], result["scored_seats"], result["refused"]) == (players, seats, 0)
    assert result["winner"] in ("village", "vampires")
    assert result["story_chapters"] in (2 * result["rounds"] - 1, 2 * result["rounds"])


@pytest.mark.parametrize(
    ("arguments", "players"),
    [
        ("--players 6 --autopilot", 6),
        ("--players 10 --villages 2", 10),
        pytest.param("--players 200 --villages 20", 200, marks=pytest.mark.slow),
    ],
)
async def test_bots_play_with_no_moderator(arguments, players):
    result = await rehearse(*arguments.split(), "--seed=4")
    assert (result["players"], result["scored_seats"], result["refused"]) == (players, players, 0)
    assert result["winner"] in ("village", "vampires")


@pytest.mark.parametrize(
    ("arguments", "seats"), [("", 500), pytest.param("--cluster --groups 50", 50, marks=pytest.mark.slow)]
)
async def test_every_answer_of_500_bots_in_a_quiz_is_counted(arguments, seats):
    result = await rehearse("--game=quiz", "--players=500", *arguments.split())
    assert [result[key] for key in ("rounds", "answers", "scored_seats", "refused")] == [10, 5000, seats, 0]


async def test_a_seed_gives_the_same_game_on_a_server_of_ones_own(venue):
    arguments = [
        "--players=30",
        "--seed=9",
        f"--url={venue.url}",
        f"--name={HOST_NAME}",
        f"--password={PASSWORD}",
    ]
    first, second = await asyncio.gather(rehearse(*arguments), rehearse(*arguments))
    assert first | {"seconds": 0} == second | {"seconds": 0}


async def test_the_moderator_bot_resumes_the_vote_after_three_ties(hall, monkeypatch):
    def undecided_at_first(view, *chance, move=player.move):
        command = move(view, *chance)
        stubborn = isinstance(command, Vote) and view["phase"]["round"] == 1 and view["phase"]["ties"] < 3
        return Vote(ballot="abstain") if stubborn else command

    monkeypatch.setattr(player, "move", undecided_at_first)
    ties = set()
    async with aclosing(Rehearsal(hall.host, hall.card, Script(12, seed=1))) as rehearsal:
        result = await rehearsal.play(lambda view: ties.add(view["phase"].get("ties")))
    assert 3 in ties
    assert result["refused"] == 0
