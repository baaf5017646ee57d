"""Files as other tools and other people write them: each reads right, or is refused for its cause."""

import json
from pathlib import Path

import pytest

from tests.games.quiz.questions.files import faults, questions

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
REFUSED = {
    "101-questions.csv": [("A102", "too_many_questions")],
    "five-options.xlsx": [("F2", "too_many_answers")],
    "long-question.csv": [("A2", "too_long")],
    "quizizz-hint-row.xlsx": [("G2", "too_many_answers")],
    "small-number-keys.csv": [("F2", "correct_ambiguous"), ("F3", "correct_ambiguous")],
    "right-and-wrong-columns.csv": [("C2", "wrong_answer_columns")],
    "dogru-yanlis.xlsx": [("C1", "wrong_answer_columns")],
    "socrative-layout.xlsx": [("B6", "column_missing")],
    "aiken.txt": [(None, "no_header")],
    "moodle.gift": [(None, "no_header")],
    "opentdb.json": [(None, "no_header")],
}


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - REFUSED.keys()))
def test_a_sample_reads_as_its_author_meant(name):
    read = questions((SAMPLES / name).read_bytes())
    fields = {"question", "options", "correct", "seconds"}
    assert [one.model_dump(include=fields) for one in read] == EXPECTED[name]


@pytest.mark.parametrize("name", REFUSED)
def test_a_sample_that_cannot_be_read_is_refused_for_its_cause(name):
    assert faults((SAMPLES / name).read_bytes()) == REFUSED[name]
