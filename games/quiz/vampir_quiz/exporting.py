"""A set as a spreadsheet that imports back to the same questions."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Literal

from vampir_common.languages import CSV_SEPARATORS, Language
from vampir_quiz.contracts import terms
from vampir_quiz.contracts.questions import Question
from vampir_quiz.contracts.sets import QuestionSet
from vampir_quiz.importing.header import HEADINGS
from vampir_quiz.importing.text_file import FORMULA_LIKE

_WIDTHS = (60, 24, 24, 24, 24, 16, 18, 9, 60, 12)
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd-\uffff]")
_SHEET_NAMES = {"tr": "Sorular", "en": "Questions", "de": "Fragen"}
_ADVICE = {
    "tr": (
        "Her satıra bir soru ve en az iki cevap yaz.",
        "Doğru cevap sütununa cevabın sırasını yaz: 2, B ya da birkaçı doğruysa 1,3.",
        "Süre 5–240 sn (boşsa 20). Puan 0, 1000 ya da 2000 (boşsa 1000).",
        "Cevaplar karıştırılmasın istiyorsan Sırayı koru sütununa x yaz.",
    ),
    "en": (
        "Write one question a row, with at least two answers.",
        "Give the correct answer by its place: 2, B or, if several are right, 1,3.",
        "Time is 5–240 s (20 if empty). Points are 0, 1000 or 2000 (1000 if empty).",
        "Write x under Keep order if the answers must not be shuffled.",
    ),
    "de": (
        "Schreibe in jede Zeile eine Frage mit mindestens zwei Antworten.",
        "Gib die richtige Antwort mit ihrer Nummer an: 2, B oder, wenn mehrere stimmen, 1,3.",
        "Die Zeit beträgt 5–240 s (leer: 20). Es gibt 0, 1000 oder 2000 Punkte (leer: 1000).",
        "Schreibe x unter Reihenfolge behalten, wenn die Antworten nicht gemischt werden sollen.",
    ),
}

Format = Literal["xlsx", "csv"]
MEDIA_TYPES: dict[Format, str] = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
}
_TEMPLATE_NAMES = {"tr": "Soru şablonu", "en": "Question template", "de": "Fragenvorlage"}


def exported(one: QuestionSet, format: Format, language: Language) -> tuple[str, bytes]:
    """The file's title and content."""
    return one.title, (as_xlsx if format == "xlsx" else as_csv)(one.questions, language)


def template_file(format: Format, language: Language) -> tuple[str, bytes]:
    blank = QuestionSet.model_construct(title=_TEMPLATE_NAMES[language], questions=[])
    return exported(blank, format, language)


def as_csv(questions: Sequence[Question], language: Language) -> bytes:
    """With no questions, it is the template."""
    text = io.StringIO()
    csv.writer(text, delimiter=CSV_SEPARATORS[language]).writerows(
        [f"'{cell}" if re.match(FORMULA_LIKE, cell) else cell for cell in row]
        for row in _rows(questions, language)
    )
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(questions: Sequence[Question], language: Language) -> bytes:
    """Every cell is text, the empty ones too, so that Excel leaves `1,3`, `1/2` and `=1+1` as typed."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = _SHEET_NAMES[language]
    rows = _rows(questions, language)
    top = len(rows) - len(questions)
    rows += [[""] * len(_WIDTHS)] * (terms.MOST_QUESTIONS - len(questions))
    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate(rows, start=1):
        for column, text in enumerate(row, start=1):
            cell = sheet.cell(number, column, text or None)
            cell.number_format = "@"
            if text:
                cell.data_type = "s"
            if number >= top:
                cell.alignment = wrapped
            if number == top:
                cell.font, cell.fill = Font(bold=True, color="F7ECD4"), PatternFill("solid", fgColor="242253")
    for letter, width in zip("ABCDEFGHIJ", _WIDTHS, strict=True):
        sheet.column_dimensions[letter].width = width
    sheet.freeze_panes = f"A{top + 1}"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _rows(questions: Sequence[Question], language: Language) -> list[list[str]]:
    advice = [] if questions else [[line] for line in _ADVICE[language]]
    return [*advice, [*HEADINGS[language].values()], *map(_row, questions)]


def _row(one: Question) -> list[str]:
    options = one.options + [""] * (4 - len(one.options))
    cells = [one.question, *options, one.seconds, ",".join(map(str, one.correct)), one.base, one.explanation]
    cells.append("x" if one.keep_order else "")
    return [_UNWRITABLE.sub(" ", re.sub(r"\r\n?", "\n", str(cell))) for cell in cells]
