import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from vampir_cli.main import app
from vampir_werewolf.referee.case import Case
from vampir_werewolf.referee.match import Match

FILES = [Path(__file__).with_name(name) for name in ("cases.jsonl", "more-cases.jsonl")]
LINES = [line for file in FILES for line in file.read_text(encoding="utf-8").splitlines()]
THREE = {"A": "vampire", "B": "villager", "C": "villager"}


@pytest.mark.parametrize("line", LINES, ids=lambda line: json.loads(line)["id"])
def test_a_worked_case(line):
    assert (
        Match(Case.model_validate_json(line)).outcome().model_dump(mode="json") == json.loads(line)["expect"]
    )


def outcome(**case):
    return Match(Case.model_validate(case)).outcome()


@pytest.mark.parametrize("asker", ["seer", "fool", "watcher", "tracker", "sorceress", "detective"])
@pytest.mark.parametrize("hinderer", ["escort", "jailer"])
def test_a_question_that_did_not_stand_is_no_visit_though_its_asker_dies(asker, hinderer):
    # The findings are made in one order of the roles, or of the seats: onlookers sit on both sides.
    onlookers = {f"{side}{role}": role for side in "AZ" for role in ("watcher", "tracker")}
    seats = THREE | onlookers | {"Asker": asker, "H": hinderer, "Cupid": "cupid"}
    night = {name: "C" if role == "watcher" else "Asker" for name, role in onlookers.items()}
    night |= {"Asker": "A+C" if asker == "detective" else "C", "H": "Asker", "Cupid": "Asker+B", "A": "B"}
    ended = outcome(seats=seats, steps=[{"night": night}])
    assert (ended.dead, ended.refused) == (["Asker", "B"], [])
    assert {name: seen for name, ((_, _, seen),) in ended.learned.items()} == {
        "Awatcher": ["Zwatcher"],
        "Zwatcher": ["Awatcher"],
        "Atracker": [],
        "Ztracker": [],
    }


def test_a_vote_that_is_no_ballot_is_refused():
    ended = outcome(seats=THREE, steps=[{"night": {}}, {"trial": "A", "votes": {"B": "pass", "C": "spare"}}])
    assert (ended.phase, ended.refused) == ("discussion", [(1, "B")])


def referee(tmp_path, content):
    (tmp_path / "cases").write_bytes(content)
    result = CliRunner().invoke(app, ["referee", str(tmp_path / "cases")])
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


def test_a_file_saved_by_notepad_reads_like_a_clean_one(tmp_path):
    saved = ("\r\n\r\n".join(LINES[:2]) + "\r\n").encode("utf-8-sig")
    assert referee(tmp_path, saved) == (0, [json.loads(line)["expect"] for line in LINES[:2]])


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("{", "Invalid JSON"),
        (json.dumps({"seats": THREE, "steps": [], "note": "", "Rule": {}}), "Rule should be rules"),
        (json.dumps({"seats": {"A": "wizard"}, "steps": []}), "seats.A"),
        (json.dumps({"seats": THREE | {"B": "vampire"}, "steps": []}), "too_many_vampires"),
        (json.dumps({"seats": THREE, "steps": [{"dance": True}]}), "A step is one of"),
        (json.dumps({"seats": THREE, "steps": [{"sleep": True}]}), "does not fit the night"),
        (json.dumps({"seats": THREE, "steps": [{"night": {"Z": "B"}}]}), "no seat is called Z"),
        (json.dumps({"seats": THREE, "group_size": 2, "steps": [{"night": {"A": ["B"]}}]}), "needs 2 picks"),
    ],
)
def test_a_bad_case_names_its_cause_and_spares_the_next(tmp_path, case, cause):
    status, (first, second) = referee(tmp_path, f"{case}\n{LINES[0]}".encode())
    assert status == 1
    assert first["error"].startswith("line 1: ")
    assert cause in first["error"]
    assert second == json.loads(LINES[0])["expect"]
