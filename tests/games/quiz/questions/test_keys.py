"""Whether a file gives its correct answers by place or by text."""

import json

import pytest

from tests.games.quiz.questions.files import ENGLISH, faults, fruit, kahoot, questions, xlsx
from tests.games.quiz.questions.test_samples import SAMPLES
from vampir_quiz import check
from vampir_quiz.contracts.questions import ChoiceQuestion
from vampir_quiz.exporting import as_csv, as_xlsx

SMALL_NUMBERS = SAMPLES / "small-number-keys.csv"
SUM = ["1 + 1?", 2, 3, 4, 5, 20, 2]
EIGHT = ["2 × 4?", 2, 4, 6, 8, 20, 8]
THIRD = ["2 + 3?", 1, 2, 5, 7, 20, 3]
VITAMIN = ["In lemons?", "C", "A", "D", "E", 20, "A"]

SETTLED = {
    "a place elsewhere": ([SUM, fruit(correct=3)], [["3"], ["Ayva"]]),
    "a text elsewhere": ([SUM, fruit(correct="Ayva")], [["2"], ["Ayva"]]),
    "a number that is no place": ([SUM, EIGHT], [["2"], ["8"]]),
    "such a number alone": ([EIGHT], [["8"]]),
    "a number past the last answer": ([["2 + 2?", 2, 4, 6, None, 20, 4]], [["4"]]),
    "both readings agree": ([["1 + 1?", 1, 2, 3, 4, 20, 2]], [["2"]]),
    "a letter elsewhere": ([VITAMIN, fruit(correct="C")], [["C"], ["Ayva"]]),
    "a text beside a spelt-out place": (
        [SUM, EIGHT, fruit(correct="Answer 3")],
        [["2"], ["8"], ["Ayva"]],
    ),
    "texts on lines": ([fruit(correct="İncir\nAyva")], [["İncir", "Ayva"]]),
}
UNSETTLED = {
    "nothing else": ([SUM], "G2", "correct_ambiguous"),
    "only a row that fits both": ([SUM, ["1 + 2?", 1, 2, 3, 4, 20, 3]], "G2", "correct_ambiguous"),
    "both ways elsewhere": ([SUM, fruit(correct=3), fruit(correct="Ayva")], "G2", "correct_ambiguous"),
    "a number among letters": ([SUM, fruit(correct="C")], "G2", "correct_ambiguous"),
    "a letter among numbers": ([VITAMIN, fruit(correct=3)], "G2", "correct_ambiguous"),
    "a spelt-out place": ([SUM, fruit(correct="Answer 3")], "G2", "correct_ambiguous"),
    "a digit that is a text among places": ([THIRD, THIRD, EIGHT], "G4", "text_among_places"),
    "a digit that is a place among texts": ([EIGHT, EIGHT, THIRD], "G4", "place_among_texts"),
}


def rights(read):
    return [[one.options[number - 1] for number in one.correct] for one in read]


@pytest.mark.parametrize("case", SETTLED)
def test_the_whole_file_settles_how_its_keys_read(case):
    rows, wanted = SETTLED[case]
    assert rights(questions(xlsx(ENGLISH, *rows))) == wanted


@pytest.mark.parametrize("case", UNSETTLED)
def test_a_key_that_the_file_does_not_settle_is_not_guessed(case):
    rows, cell, cause = UNSETTLED[case]
    assert faults(xlsx(ENGLISH, *rows)) == [(cell, cause)]


def test_a_template_or_heading_that_defines_places_leaves_no_doubt():
    assert rights(questions(kahoot(SUM))) == [["3"]]
    for heading in ("Doğru cevap no", "Correct answer (1-4)", "Correct Answer(s) (Only include Answer #)"):
        assert rights(questions(xlsx([*ENGLISH[:-1], heading], SUM))) == [["3"]]
    assert faults(kahoot(SUM, fruit(correct="Ayva"))) == [("H9", "correct_ambiguous")]


@pytest.mark.parametrize("language", ["tr", "en"])
@pytest.mark.parametrize("write", [as_csv, as_xlsx])
def test_an_export_of_nothing_but_small_numbers_asks_no_question(write, language):
    written = [ChoiceQuestion(question="1 + 2?", options=["2", "3", "4", "5"], correct=[2])]
    assert questions(write(written, language)) == written


def test_the_command_shows_both_readings_and_takes_the_answer(capsys):
    assert not check.report(SMALL_NUMBERS)
    printed, complaint = capsys.readouterr()
    assert printed == ""
    assert 'cell F2: The correct answer "2" marks "3" as a place, but "2" as a text.' in complaint
    assert "--keys texts" in complaint
    assert check.report(SMALL_NUMBERS, keys="texts")
    assert [one["correct"] for one in json.loads(capsys.readouterr().out)] == [[1], [2]]


async def test_the_api_shows_both_readings_and_takes_the_answer(venue):
    async def read(**options):
        sent = venue.host.http.post("library/import", content=SMALL_NUMBERS.read_bytes(), params=options)
        return (await sent).json()

    both = {"question": "What is 1 plus 1?", "places": ["3"], "texts": ["2"], "from_zero": []}
    assert (await read())["faults"][0]["readings"] == both
    for keys, wanted in {"places": [[2], [3]], "texts": [[1], [2]]}.items():
        assert [one["correct"] for one in (await read(keys=keys))["questions"]] == wanted
