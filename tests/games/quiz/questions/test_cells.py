"""Single cells: what they read as, and why they are refused."""

from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.quiz.questions.files import ENGLISH, TURKISH, faults, fruit, patched, questions, xlsx
from vampir_quiz.importing.cells import Cell
from vampir_quiz.importing.shown import shown

REPUBLIC = date(1923, 10, 29)
SHOWN = [
    (1923, "1923"),
    (0, "0"),
    (3.5, "3.5"),
    (-40, "-40"),
    (0.1 + 0.2, "0.3"),
    (0.00001, "0.00001"),
    (300_000_000_000, "300000000000"),
    (True, "TRUE"),
    (False, "FALSE"),
    ("007", "007"),
    ("  iki_x000D_\nsatır\u00a0", "iki\nsatır"),
    ((7, "000"), "007"),
    ((3.5, "0.00"), "3.50"),
    ((2.675, "0.0#"), "2.68"),
    ((0.07, "0%"), "7%"),
    ((0.125, "%0.0"), "%12.5"),
    ((1234.5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)'), "$1,234.50"),
    ((-5, "0;[Red]\\(0\\)"), "(5)"),
    ((5, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_);_(@_)'), "$5"),
    ((42, '0" km"'), "42 km"),
    ((0.75, "# ?/?"), "3/4"),
    ((1.5, "# ?/?"), "1 1/2"),
    ((6.02e23, "0.00E+00"), "6.02E+23"),
    ((1923, "@"), "1923"),
    (REPUBLIC, "1923-10-29"),
    (datetime(1923, 10, 29), "1923-10-29"),
    ((REPUBLIC, "mm-dd-yy"), "1923-10-29"),
    ((REPUBLIC, "dd/mm/yyyy;@"), "29/10/1923"),
    ((REPUBLIC, "dddd, mmmm d, yyyy"), "Monday, October 29, 1923"),
    ((REPUBLIC, "[$-41F]d\\ mmmm\\ yyyy;@"), "29 Ekim 1923"),
    ((REPUBLIC, "mmm-yy"), "Oct-23"),
    ((time(9, 5), "hh:mm"), "09:05"),
    ((time(21, 5), "h:mm AM/PM"), "9:05 PM"),
    ((time(0, 3, 59, 400_000), "mm:ss.0"), "03:59.4"),
    ((timedelta(hours=36), "[h]:mm:ss"), "36:00:00"),
]
SHOWN_IN_TURKISH = [
    (3.5, "3,5"),
    ((REPUBLIC, "mm-dd-yy"), "29.10.1923"),
    ((REPUBLIC, "d-mmm"), "29-Eki"),
    ((1234.5, "#,##0.00\\ [$₺-41F]"), "1.234,50 ₺"),
]


@pytest.mark.parametrize(("header", "cases"), [(ENGLISH, SHOWN), (TURKISH, SHOWN_IN_TURKISH)])
def test_an_answer_reads_as_the_spreadsheet_showed_it(header, cases):
    read = questions(xlsx(header, *(fruit(b=cell) for cell, _ in cases)))
    assert [one.options[1] for one in read] == [text for _, text in cases]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.text('dmyhsAMP/#0?.,;"\\[]%E+_*@ :', min_size=1, max_size=12), st.floats(-1e6, 1e6))
def test_no_format_code_breaks_a_cell(code, number):
    assert shown(Cell(number, code), "tr")
    assert shown(Cell(datetime(1923, 10, 29, 20, 30), code), "tr")


def test_the_right_answers_may_be_named_in_many_ways():
    both = ["1,3", "3, 1", "1;3", 1.3, "1.30", (1.3, "0"), "1 ve 3", "A,C", "a or c", "01.Mar", "3-Jan"]
    both += [(date(2026, 3, 1), "d-mmm"), (date(2026, 1, 3), "m/d"), (date(2026, 3, 1), "dd.mm")]
    second = [2, "2", "2.0", "B", "b)", "Cevap 2", "B şıkkı", "Tuz", "TUZ"]
    read = questions(xlsx(TURKISH, *(fruit(correct=key) for key in both + second)))
    assert [one.correct for one in read] == [[1, 3]] * len(both) + [[2]] * len(second)


def test_numbers_name_columns_even_across_a_gap():
    [one] = questions(xlsx(ENGLISH, fruit(b=None, correct="3,4")))
    assert (one.options, one.correct) == (["İncir", "Ayva", "Şeker"], [2, 3])


def test_times_may_be_written_in_many_ways():
    twenty = [None, 20, "20", "20 sn", "20 SANİYE", "20s", "20,0", "2.0E+01", (20, '0" sec"'), "0:20"]
    twenty += [(time(0, 0, 20), "h:mm:ss"), (time(0, 20), "h:mm")]
    ninety = ["1,5 dk", "1:30"]
    read = questions(xlsx(ENGLISH, *(fruit(seconds=cell) for cell in twenty + ninety)))
    assert [one.seconds for one in read] == [20] * len(twenty) + [90] * len(ninety)
    assert questions(xlsx([*TURKISH[:5], "Süre (dk)", TURKISH[6]], fruit(seconds=2)))[0].seconds == 120


def test_points_and_explanations_are_optional_columns():
    rows = [fruit(base=0, why="Tuz taştır."), fruit(base="2.000"), fruit()]
    read = questions(xlsx([*TURKISH, "PUAN", "AÇIKLAMA"], *rows))
    assert [(one.base, one.explanation) for one in read] == [(0, "Tuz taştır."), (2000, ""), (1000, "")]


def test_an_unclear_cell_is_named_with_its_cause():
    cases = [
        (fruit(question="x" * 701), "A", "too_long"),
        (fruit(d="x" * 201), "E", "too_long"),
        (fruit(b="#DIV/0!"), "C", "cell_error"),
        (fruit(b="T\ufffdz"), "C", "garbled"),
        (fruit(b="İncir"), "C", "answer_twice"),
        (fruit(b=None, c=None, d=None), "C", "too_few_answers"),
        (fruit(c=None), "G", "correct_empty"),
        *((fruit(correct=key), "G", "correct_unclear") for key in (0, 13, 1.7, "1-3", "1,1", "G", True)),
        (fruit(correct=date(2026, 3, 1)), "G", "correct_is_date"),
        *((fruit(seconds=cell), "F", "bad_seconds") for cell in (0, 901, 7.5, "10-20")),
        (fruit(base=10), "H", "bad_points"),
    ]
    found = faults(xlsx([*ENGLISH, "Points"], *(row for row, _, _ in cases), fruit(base=1000)))
    assert found == [(f"{column}{row}", cause) for row, (_, column, cause) in enumerate(cases, start=2)]


def test_a_formula_reads_as_its_result_if_the_file_holds_one():
    file = xlsx(ENGLISH, fruit(d="=6*7"))
    assert faults(file) == [("E2", "formula_unsaved")]
    assert questions(patched(file, ("<v />", "<v>42</v>")))[0].options[3] == "42"
    assert len(questions(patched(file, ('r="E2"', 'r="E2" t="str"')))[0].options) == 3

    placeholder = patched(file, ("<v />", "<v>0</v>"))
    assert faults(placeholder) == [("E2", "formula_unsaved")]
    assert questions(patched(placeholder, ('fullCalcOnLoad="1"', "")))[0].options[3] == "0"


def test_a_merged_cell_counts_for_each_of_its_rows():
    file = xlsx(ENGLISH, fruit(seconds=60), fruit(seconds=None), fruit(seconds=None))
    merge = '</sheetData><mergeCells><mergeCell ref="F2:F3"/></mergeCells>'
    assert [one.seconds for one in questions(patched(file, ("</sheetData>", merge)))] == [60, 60, 20]
