import io
import json
import subprocess
import sys
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from tests.games.quiz.questions.files import FRUIT, faults, fruit, kahoot, questions
from vampir_common.languages import Language
from vampir_quiz import check
from vampir_quiz.contracts import questions as kinds
from vampir_quiz.contracts.imports import Cause
from vampir_quiz.contracts.questions import ChoiceQuestion
from vampir_quiz.exporting import as_csv, as_xlsx
from vampir_quiz.starters import starters

AWKWARD = [
    ChoiceQuestion(
        question="=1+1", options=["+90", "-5", "@ev", "'=2"], correct=[1, 3], base=0, explanation="-x"
    ),
    ChoiceQuestion(
        question='"Kim"; ne,\nnerede?', options=["007", "1/2", "'80s", "#N/A"], correct=[4], seconds=7
    ),
    ChoiceQuestion(question="Soru 1", options=["3", "2", "1"], correct=[1], base=2000, explanation="2"),
    ChoiceQuestion(question="Question?", options=["A", "B", "Correct"], correct=[2], explanation='="x"'),
    ChoiceQuestion(question="Hangisi?", options=["1,3", "TRUE", "🦇"], correct=[1, 2, 3]),
    kinds.TrueFalseQuestion(question="Öyle mi?", truth=False, base=0),
    kinds.SelectAllQuestion(question="Hangileri?", options=[*"654321"], correct=[2, 6], keep_order=True),
    kinds.OrderingQuestion(question="Sırala", options=["2", "3", "1"], correct=[3, 1, 2]),
    kinds.TypedQuestion(question="Yaz", accepted=["2", "Doğru"]),
    kinds.TypedQuestion(question="Bir harf", accepted=[*"ABCDEFG"]),
    kinds.EstimateQuestion(question="Kaç?", target=-1.234, margin=0, unit="m²"),
    kinds.EstimateQuestion(question="Kaç?", target=1e15),
    kinds.PollQuestion(question="Hangisi?", options=["Çay", "Kahve"]),
    kinds.RatingQuestion(question="Nasıl?", top=10, high="Harika"),
    kinds.CloudQuestion(question="Üç kelime", words=3),
    kinds.SlideQuestion(question="Ara", explanation="On dakika"),
]


@pytest.mark.parametrize("language", get_args(Language))
@pytest.mark.parametrize("write", [as_csv, as_xlsx])
def test_an_export_imports_back_to_the_same_set_and_a_template_to_nothing(write, language):
    assert questions(write(AWKWARD, language)) == AWKWARD
    assert faults(write([], language)) == [(None, "no_questions")]


def test_no_exported_cell_is_a_formula():
    sheet = load_workbook(io.BytesIO(as_xlsx(AWKWARD, "en"))).active
    assert {cell.data_type for row in sheet for cell in row if cell.value} == {"s"}
    assert "'=1+1,'+90,-5,'@ev,''=2," in as_csv(AWKWARD, "en").decode()


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(
        st.text("Aİ13 ,;.\"'=-\n\t", min_size=1, max_size=8).map(str.strip).filter(bool),
        min_size=3,
        max_size=5,
        unique=True,
    )
)
def test_any_punctuation_survives_a_csv(texts):
    written = [ChoiceQuestion(question=texts[0], options=texts[1:], correct=[2])]
    assert questions(as_csv(written, "en")) == written


def test_the_starters_explain_each_answer_and_do_not_give_it_away_by_length():
    for starter in starters().values():
        assert len(starter.questions) == 15
        assert all(one.explanation for one in starter.questions)
        longest = [
            one
            for one in starter.questions
            if [len(option) >= len(one.options[one.correct[0] - 1]) for option in one.options].count(True)
            == 1
        ]
        assert len(longest) <= 4


def test_the_command_prints_the_questions_as_json(tmp_path):
    (tmp_path / "a.xlsx").write_bytes(kahoot(fruit(seconds=None)))
    command = [sys.executable, "-m", "vampir_cli", "quiz", "check", tmp_path / "a.xlsx"]
    printed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert printed == [{"question": FRUIT[0], "options": FRUIT[1:5], "correct": [1, 3], "seconds": 20}]


def test_the_command_takes_the_hosts_word_on_keys_and_encoding(tmp_path):
    (tmp_path / "a.csv").write_bytes("Soru;A;B;Cevap\nŞu?;2;3;2".encode("cp1254"))
    command = [sys.executable, "-m", "vampir_cli", "quiz", "check", tmp_path / "a.csv"]
    command += ["--keys", "texts", "--encoding", "cp1251"]
    [printed] = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (printed["question"], printed["correct"]) == ("Юu?", [1])


def test_the_command_gives_the_cell_and_the_cause_and_no_json(tmp_path, capsys):
    (tmp_path / "a.xlsx").write_bytes(kahoot(FRUIT, fruit(correct="{5}")))
    assert not check.report(tmp_path / "a.xlsx")
    assert not check.report(tmp_path / "gone.csv")
    printed, complaint = capsys.readouterr()
    assert printed == ""
    assert 'cell H10: The correct answer "{5}" names none' in complaint
    assert "gone.csv: No such file" in complaint
    assert check.REASONS.keys() == {*get_args(Cause)}
