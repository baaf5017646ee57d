"""A question's text arrives as its author saw it: its letters, its indices and its lines."""

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from tests.games.quiz.questions.files import ENGLISH, TURKISH, faults, fruit, patched, questions, xlsx
from vampir_quiz.contracts.imports import ImportOptions
from vampir_quiz.contracts.questions import ChoiceQuestion
from vampir_quiz.exporting import as_csv, as_xlsx
from vampir_quiz.importing import imported
from vampir_quiz.starters import starters

ACORN = ["Palamut hangi ağacın meyvesidir?", "Meşe", "Çam", "Kavak", "Söğüt", "20", "1"]
RUSSIAN = ["Какое дерево даёт жёлуди?", "Дуб", "Сосна", "Берёза", "Ива", "20", "1"]
FRENCH = ["Où est né Molière ?", "À Paris", "À Nîmes", "À Orléans", "À Genève", "20", "1"]
ENCODED = [
    *((TURKISH, ACORN, name) for name in ("cp1254", "mac-turkish", "cp857", "utf-8", "utf-16", "utf-16-le")),
    *((header, fruit(), "cp1254") for header in (TURKISH, ENGLISH)),
    *((ENGLISH, RUSSIAN, name) for name in ("cp1251", "koi8-r")),
    *((ENGLISH, FRENCH, name) for name in ("cp1252", "mac-roman")),
    (ENGLISH, ["Is ~{ab~} C++?", "a+AGE-", "b", "c", "d", "20", "1"], "ascii"),
]


def csv(*rows):
    return "".join(";".join(map(str, row)) + "\r\n" for row in rows)


@pytest.mark.parametrize(("header", "row", "encoding"), ENCODED)
def test_one_question_is_read_in_its_own_encoding(header, row, encoding):
    [one] = questions(csv(header, row).encode(encoding))
    assert [one.question, *one.options] == row[:5]


@pytest.mark.parametrize("encoding", ["cp1254", "mac-turkish"])
def test_a_whole_turkish_set_is_read_in_its_own_encoding(encoding):
    written = starters()["starter-tr"].questions
    file = as_csv(written, "tr").decode("utf-8-sig").encode(encoding)
    assert (questions(file), imported(file).encoding) == (written, encoding)


async def test_a_host_can_name_the_encoding_of_a_file_too_short_to_tell(venue):
    file = csv(TURKISH, fruit()).encode("cp1254")
    read = await venue.host.http.post("library/import?encoding=cp1254", content=file)
    assert (read.json()["encoding"], read.json()["questions"][0]["options"]) == ("cp1254", fruit()[1:5])
    assert (await venue.host.http.post("library/import?encoding=rot13", content=file)).is_client_error


def test_letters_that_the_named_encoding_lacks_are_refused():
    file = csv(ENGLISH, fruit()).encode("cp1254")
    assert [fault.cause for fault in imported(file, ImportOptions(encoding="utf-8")).faults] == ["garbled"]


def test_a_file_in_two_encodings_is_refused():
    file = csv(TURKISH, ACORN).encode("cp1254") + csv(fruit(a="Üzüm")).encode()
    assert faults(file) == [("B3", "garbled")]


def raised(text, way="superscript"):
    return TextBlock(InlineFont(vertAlign=way), text)


def test_superscripts_and_subscripts_are_kept():
    cases = {
        "2³": ["2", raised("3")],
        "10⁻¹² m": ["10", raised("-12"), raised(" m", "baseline")],
        "H₂SO₄": ["H", raised("2", "subscript"), "SO", raised("4", "subscript")],
        "xⁿ⁺¹": ["x", raised("n+1")],
        "4^(1/2) cm": ["4", raised("1/2 "), "cm"],
        "V_(giriş)": ["V", raised("giriş", "subscript")],
        "Lego®": ["Lego", raised("®")],
        "not this": [TextBlock(InlineFont(b=True), "not"), " this"],
    }
    read = questions(xlsx(ENGLISH, *(fruit(b=CellRichText(runs)) for runs in cases.values())))
    assert [one.options[1] for one in read] == list(cases)


def test_a_superscript_among_excels_shared_strings_is_kept():
    runs = '<r><t>2</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r>'
    file = xlsx(ENGLISH, fruit(b="2^3", d="23", correct=2))
    assert questions(patched(file, ("<t>2^3</t>", runs)))[0].options[1:] == ["2³", "Ayva", "23"]


def test_numbers_and_truths_read_in_the_headers_language():
    row = ["?", 1.125, True, False, (0.5, "0.00"), 20, True]
    [turkish], [english] = questions(xlsx(TURKISH, row)), questions(xlsx(ENGLISH, row))
    assert (turkish.options, turkish.correct) == (["1,125", "DOĞRU", "YANLIŞ", "0,50"], [2])
    assert (english.options, english.correct) == (["1.125", "TRUE", "FALSE", "0.50"], [2])


def test_a_decimal_key_that_is_also_two_places_is_not_guessed():
    assert faults(xlsx(TURKISH, ["?", 1.1, 1.2, 1.3, 1.4, 20, 1.3])) == [("G2", "correct_ambiguous")]


@pytest.mark.parametrize("write", [as_csv, as_xlsx])
def test_line_breaks_survive_an_export(write):
    def verse(end):
        lines = {"question": f"I. Oak{end}{end}II. Elm", "explanation": f"a{end}b"}
        return [ChoiceQuestion(**lines, options=[f"One{end}Two", "Three"], correct=[1])]

    assert questions(write(verse("\n"), "tr")) == questions(write(verse("\r\n"), "tr")) == verse("\n")
