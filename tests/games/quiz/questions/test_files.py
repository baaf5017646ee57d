"""Whole files: their formats, headers and limits."""

import pytest

from tests.games.quiz.questions.files import (
    ENGLISH,
    FRUIT,
    TURKISH,
    faults,
    fruit,
    kahoot,
    patched,
    questions,
    xlsx,
    zipped,
)
from vampir_quiz.contracts.questions import ChoiceQuestion
from vampir_quiz.importing import LARGEST_FILE, imported

WANTED = [ChoiceQuestion(question=FRUIT[0], options=FRUIT[1:5], correct=[1, 3], seconds=30)]
HEADER, ROW = ";".join(TURKISH), ";".join(map(str, FRUIT))
CSV = f"{HEADER}\r\n{ROW}\r\n"
COMMAS = CSV.replace("1,3", '"1,3"').replace(";", ",")

SAME = {
    "Kahoot's template": kahoot(FRUIT),
    "semicolons": CSV,
    "commas": COMMAS,
    "spaces after commas": COMMAS.replace(",", ", "),
    "tabs": CSV.replace(";", "\t"),
    "sep line": "sep=;\r\n" + CSV,
    "BOM": CSV.encode("utf-8-sig"),
    "UTF-16": CSV.replace(";", "\t").encode("utf-16"),
    "old Mac lines": CSV.replace("\r\n", "\r"),
    "decomposed letters": CSV.replace("Ş", "S\u0327").replace("ğ", "g\u0306"),
    "title with commas": "Soru, cevap, süre, doğru cevap, hepsi aşağıda\n\n" + CSV,
    "title in quotation marks": '"Yılbaşı" yarışması\n' + CSV,
    "empty rows": f";;;\n{HEADER}\n\n;;;;;;\n{ROW}\n;;;;;20;\n",
    "header repeated": f"{HEADER}\n{HEADER}\n{ROW}",
    "upper case": CSV.replace(HEADER, "SORU;CEVAP 1;CEVAP 2;CEVAP 3;CEVAP 4;SÜRE (SANİYE);DOĞRU YANIT"),
    "no Turkish letters": CSV.replace(HEADER, "soru;cevap1;cevap2;cevap3;cevap4;sure;dogru_cevap"),
    "lettered columns": CSV.replace(HEADER, "Soru metni;A;B;C;D;Zaman;Cevap"),
    "şık": CSV.replace(HEADER, "Soru;A şıkkı;B ŞIKKI;3. şık;Seçenek D;Süre;Doğru şık"),
    "any order": xlsx(ENGLISH[::-1], FRUIT[::-1]),
    "columns about columns": xlsx(
        ["Question #", "Question type", *ENGLISH, "Question writer", "Answer 1 image", "Answer 5"],
        [1, "Quiz", *FRUIT, "Gül", "fig.png"],
    ),
    "a note in the margin": xlsx(ENGLISH, [*FRUIT, None, "check this"]),
    "other sheets": xlsx(["Notes"], Blank=[ENGLISH], Real=[TURKISH, FRUIT]),
    "a hidden sheet": xlsx(ENGLISH, FRUIT, Old=[ENGLISH, fruit(a="Muz")], hidden=["Old"]),
    "wrong dimensions": patched(xlsx(ENGLISH, FRUIT), ('ref="A1:G2"', 'ref="A1:A1"')),
    "a cell in the far corner": patched(
        xlsx(ENGLISH, FRUIT),
        ("</sheetData>", '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'),
    ),
}


@pytest.mark.parametrize("form", SAME)
def test_files_as_people_save_them_read_the_same(form):
    assert questions(SAME[form]) == WANTED


REFUSED = {
    "empty": (b"", None, "no_header"),
    "no header": (ROW, None, "no_header"),
    "blank template": (kahoot(), None, "no_questions"),
    "no key column": (xlsx(ENGLISH[:-1], FRUIT[:-1]), "A1", "column_missing"),
    "a misspelt middle heading": (CSV.replace("Cevap 3", "Cevpa 3"), "A1", "column_missing"),
    "a misspelt last heading": (CSV.replace("Cevap 4", "Cevpa 4"), "A1", "column_missing"),
    "a heading twice": (xlsx([*ENGLISH, "Soru"], FRUIT), "H1", "column_twice"),
    "a seventh answer": (
        xlsx([*ENGLISH, "Answer 5", "Answer 6", "Answer 7"], [*FRUIT, *"xyz"]),
        "J2",
        "too_many_answers",
    ),
    "two sheets of questions": (xlsx(ENGLISH, FRUIT, Second=[ENGLISH, FRUIT]), None, "several_sheets"),
    "an unquoted 1,3": (CSV.replace(";", ","), "H2", "stray_cell"),
    "an unquoted 1,3 before a column": (f"{HEADER};Açıklama\n{ROW};".replace(";", ","), "H2", "stray_cell"),
    "an unquoted comma": (COMMAS.replace("meyve", "meyve, sizce"), "H2", "stray_cell"),
    "a line with another separator": (
        f"No;{HEADER}\n1;{ROW}\n2,Tuzlu mu?,Evet,Hayır,,,5,1",
        "A3",
        "stray_cell",
    ),
    "an open quote": (f'sep=;\n{HEADER}\n"{ROW}\n{ROW}', "A2", "bad_quotes"),
    "30,000 questions": (CSV + f"{ROW}\n" * 30_000, "A5002", "too_many_questions"),
    "too large": (CSV.encode().ljust(LARGEST_FILE + 1), None, "too_large"),
    "a zip bomb": (zipped({"xl/sharedStrings.xml": " " * 34_000_000}), None, "too_many_cells"),
    "a sea of empty cells": (
        zipped({"xl/worksheets/sheet1.xml": "<c/>" * 1_000_001}),
        None,
        "too_many_cells",
    ),
    "a row past the last": (
        patched(xlsx(ENGLISH, FRUIT), ("</sheetData>", '<row r="9999999999"/></sheetData>')),
        None,
        "too_many_cells",
    ),
    "XML entities": (
        patched(xlsx(ENGLISH, FRUIT), ("<worksheet ", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet ')),
        None,
        "unreadable",
    ),
    "cut short": (xlsx(ENGLISH, FRUIT)[:-200], None, "unreadable"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\r", None, "unreadable"),
}


@pytest.mark.parametrize("form", REFUSED)
def test_a_file_that_is_unclear_or_past_a_limit_is_refused(form):
    file, cell, cause = REFUSED[form]
    assert faults(file) == [(cell, cause)]


def test_other_formats_are_refused_by_name():
    files = [b"\xd0\xcf\x11\xe0\xa1\xb1", zipped({"content.xml": ""}), zipped({"Index/Document.iwa": ""})]
    found = [(fault.cause, fault.found) for file in files for fault in imported(file).faults]
    assert found == [("other_format", suffix) for suffix in (".xls", ".ods", ".numbers")]


def test_every_faulty_row_is_named_and_no_good_one_is_taken():
    file = kahoot(FRUIT, fruit(correct=7), FRUIT, fruit(seconds="soon"), fruit(question=None))
    assert faults(file) == [("H10", "correct_unclear"), ("G12", "bad_seconds"), ("B13", "question_missing")]


def test_a_fault_names_its_sheet_where_there_are_several():
    [fault] = imported(xlsx(["Notes"], Tur1=[ENGLISH, fruit(correct=None)])).faults
    assert (fault.sheet, fault.cell, fault.cause) == ("Tur1", "G2", "correct_missing")


def test_a_full_set_is_taken():
    assert questions(kahoot(*[FRUIT] * 100)) == WANTED * 100
