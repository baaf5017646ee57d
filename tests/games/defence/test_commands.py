"""`vampir defence catalogue` and `vampir defence play`, as a script written from the manual uses them."""

import json
from functools import cache

import pytest
from typer.testing import CliRunner

from tests.games.defence.stage import GAME, SIX
from vampir_defence.subcommands import app

MAP = GAME.maps[0]
HERE, THERE, *_ = MAP.terrain.buildable
BUILD = {"build": "fighter", "at": HERE}
RUN = {
    "id": "a",
    "seed": 1,
    "map": MAP.id,
    "difficulty": "easy",
    "hero": "knight",
    "classes": SIX,
    "steps": [],
}
DOOMED = {"lives": 1, "first_wave": 20}


@cache
def catalogue():
    return json.loads(CliRunner().invoke(app, ["defence", "catalogue"]).stdout)


def invoke(text):
    result = CliRunner().invoke(app, ["defence", "play", "-"], input=text, catch_exceptions=False)
    return result, [json.loads(line) for line in result.stdout.splitlines()]


def line(*steps, **fields):
    return json.dumps(RUN | {"steps": steps} | fields)


def play(*steps, **fields):
    result, outcomes = invoke(line(*steps, **fields))
    assert (result.exit_code, result.stderr, len(outcomes)) == (0, "", 1)
    return outcomes[0]


def test_the_catalogue_has_the_shape_of_the_rulings():
    listed = catalogue()
    assert [[len(path["tiers"]) for path in kind["paths"]] for kind in listed["classes"]] == [[4] * 3] * 14
    assert [[len(one["nodes"]) for one in hero["branches"]] for hero in listed["heroes"]] == [[4] * 3] * 7
    assert [one["id"] for one in listed["enemies"]] == [*GAME.enemy]
    assert [one["id"] for one in listed["maps"] if one["arena"] is False] == [one.id for one in GAME.campaign]
    for one in listed["maps"]:
        assert not [cell for cell in [*one["road"], one["start"]] if cell in one["buildable"]]


def test_the_catalogue_s_costs_are_what_is_paid():
    for kind in catalogue()["classes"]:
        steps, cost = [], 0
        for place, path in enumerate(kind["paths"]):
            steps += [
                {"build": kind["id"], "at": HERE},
                *[{"upgrade": HERE, "path": place}] * 4,
                {"sell": HERE},
            ]
            cost += kind["cost"] + sum(tier["cost"] for tier in path["tiers"])
        classes = [kind["id"], *(one for one in SIX if one != kind["id"])][:6]
        outcome = play(*steps, classes=classes, sandbox={"gold": 10**5})
        assert (outcome["spent"], outcome["refused"]) == (cost, [])


def test_an_outcome_has_the_fields_of_the_rulings():
    steps = [
        BUILD,
        {"book": HERE, "kind": "agility"},
        {"move": HERE, "to": THERE},
        {"sell": HERE},
        {"sell": THERE},
    ]
    investment = GAME.tower["fighter"].cost + 1000
    earned, spent = int(investment * 7 / 10 + 0.5), investment + int(investment / 5 + 0.5)
    outcome = play(*steps, sandbox={"gold": 5000, "lives": 7})
    assert outcome | {"digest": None} == {
        "id": "a",
        "result": "playing",
        "cleared": 0,
        "lives": 7,
        "gold": 5000 + earned - spent,
        "earned": earned,
        "spent": spent,
        "refused": [3],
        "damage": {"knight": 0, "fighter": 0},
        "game_seconds": 0,
        "digest": None,
    }


def test_waves_are_played_to_their_ends_while_the_hero_fights_by_itself():
    outcome = play({"waves": 2}, sandbox={"first_wave": 2, "lives": 999})
    assert (outcome["result"], outcome["cleared"]) == ("playing", 3)
    assert outcome["damage"]["knight"] > 0 < outcome["game_seconds"]
    assert outcome == play({"waves": 1}, {"waves": 0}, {"waves": 1}, sandbox={"first_wave": 2, "lives": 999})


@pytest.mark.parametrize(
    ("sandbox", "result", "cleared"), [(DOOMED, "lost", 19), ({"lives": 999, "first_wave": 30}, "won", 30)]
)
def test_after_the_end_there_are_no_waves_to_play_and_orders_are_refused(sandbox, result, cleared):
    outcome = play({"waves": 10**30}, sandbox=sandbox)
    assert (outcome["result"], outcome["cleared"]) == (result, cleared)
    assert play({"waves": 1}, {"waves": 1}, BUILD, sandbox=sandbox) == outcome | {"refused": [2]}


def test_a_script_can_do_all_else_that_a_player_can():
    steps = [
        BUILD,
        {"aim": HERE, "priority": "last"},
        {"aim": "hero", "priority": "strongest"},
        {"walk": THERE},
        {"call": True},
        {"seconds": 1.5},
        {"ability": True},
        {"talent": 0},
        {"power": "meteor", "at": HERE},
        {"endless": True},
        {"give_up": True},
    ]
    outcome = play(*steps)
    assert (outcome["refused"], outcome["result"], outcome["game_seconds"]) == ([7, 8, 9], "lost", 1.5)


@pytest.mark.parametrize(
    "step",
    [
        {"build": "baker", "at": THERE},
        {"build": "no such class!", "at": THERE},
        {"build": "monk", "at": THERE},
        {"at": [-1, -1], "build": "wizard"},
        {"build": "wizard", "at": [99_999, 10**30]},
        {"sell": [99_999, 0]},
        {"move": HERE, "to": [0, -99_999]},
        {"upgrade": HERE, "path": 3},
        {"upgrade": HERE, "path": -1},
        {"book": HERE, "kind": "charisma"},
        {"walk": [10**9, 0]},
        {"waves": -1},
    ],
)
def test_an_impossible_step_is_refused_and_changes_nothing(step):
    rich = {"gold": 10**12, "lives": 10**12}
    assert play(BUILD, step, sandbox=rich) == play(BUILD, sandbox=rich) | {"refused": [1]}


def test_the_digest_follows_the_state_and_not_the_id_or_notes():
    digest = play(BUILD)["digest"]
    assert play(BUILD | {"why": "cheap"}, id=7, expect={"lives": 3})["digest"] == digest
    others = [play(), play(BUILD | {"at": THERE}), play(BUILD, seed=-1), play(BUILD, seed=2**70)]
    assert len({digest, *(one["digest"] for one in others)}) == 5


def test_a_file_may_come_from_any_editor(tmp_path):
    text = "\r\n".join([line(id="kılıç"), "", "  ", line(id=2)]).replace("\\u0131", "ı")
    (tmp_path / "runs").write_bytes(text.encode("utf-8-sig"))
    result = CliRunner().invoke(app, ["defence", "play", str(tmp_path / "runs")])
    assert [json.loads(one)["id"] for one in result.stdout.splitlines()] == ["kılıç", 2]
    assert result.exit_code == 0


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        ("{", "Invalid JSON"),
        ("[]", "object"),
        (line(map="moon"), "no map called moon"),
        (line(hero="nobody"), "no hero called nobody"),
        (line(difficulty="brutal"), "difficulty"),
        (line(classes=[*SIX[1:], "baker"]), "no class called baker"),
        (line(classes=[*SIX[1:], "bard"]), "must all differ"),
        (line(classes=SIX[1:]), "classes"),
        (line({"dance": 1}), "steps.0"),
        (line({"build": "fighter"}), "steps.0.at"),
        (line(sandbox={"glod": 5}), "sandbox.glod"),
        (line(sandbox={"first_wave": 0}), "sandbox.first_wave"),
    ],
)
def test_a_bad_line_is_named_and_the_others_are_played(bad, words):
    result, outcomes = invoke("\n".join([line(id=1), bad, line(id=3)]))
    assert (result.exit_code, [one["id"] for one in outcomes if "result" in one]) == (1, [1, 3])
    assert result.stderr.startswith("vampir: line 2: ")
    assert words in result.stderr
