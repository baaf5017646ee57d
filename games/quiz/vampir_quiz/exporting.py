"""A set as a spreadsheet that imports back to the same questions."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Literal

from vampir_common.languages import CSV_SEPARATORS, Language
from vampir_quiz.contracts import terms
from vampir_quiz.contracts.questions import Question
from vampir_quiz.contracts.sets import MOST_IN_SET, QuestionSet
from vampir_quiz.importing.amounts import TRUTHS, estimate_text
from vampir_quiz.importing.headings import HEADINGS
from vampir_quiz.importing.kind_names import KIND_NAMES
from vampir_quiz.importing.text_file import FORMULA_LIKE

_WIDTHS = (60, 24, 24, 24, 24, 24, 24, 16, 18, 9, 60, 12, 18)
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd-\uffff]")
_SHEET_NAMES = {"tr": "Sorular", "en": "Questions", "de": "Fragen"}
_ADVICE = {
    "tr": (
        "Her satıra bir soru ve en az iki cevap yaz.",
        "Doğru cevap sütununa cevabın sırasını yaz: 2, B ya da birkaçı doğruysa 1,3.",
        "Süre 5–240 sn (boşsa 20). Puan 0, 1000 ya da 2000 (boşsa 1000).",
        "Cevaplar karıştırılmasın istiyorsan Sırayı koru sütununa x yaz.",
        "Soru türü boşsa çoktan seçmelidir. Türler: {kinds}.",
        "Öteki türlerde cevap: Doğru ya da Yanlış, sıra (3,1,2), cevabın kendisi ya da sayı (120 ± 10).",
    ),
    "en": (
        "Write one question a row, with at least two answers.",
        "Give the correct answer by its place: 2, B or, if several are right, 1,3.",
        "Time is 5–240 s (20 if empty). Points are 0, 1000 or 2000 (1000 if empty).",
        "Write x under Keep order if the answers must not be shuffled.",
        "With no kind, a question is a choice. The kinds: {kinds}.",
        "Other kinds' correct answers: True or False, an order (3,1,2), a text, or a number (120 ± 10).",
    ),
    "de": (
        "Schreibe in jede Zeile eine Frage mit mindestens zwei Antworten.",
        "Gib die richtige Antwort mit ihrer Nummer an: 2, B oder, wenn mehrere stimmen, 1,3.",
        "Die Zeit beträgt 5–240 s (leer: 20). Es gibt 0, 1000 oder 2000 Punkte (leer: 1000).",
        "Schreibe x unter Reihenfolge behalten, wenn die Antworten nicht gemischt werden sollen.",
        "Ohne Fragetyp ist es eine Auswahl. Die Typen: {kinds}.",
        "Antworten anderer Typen: Wahr oder Falsch, eine Folge (3,1,2), ein Text oder eine Zahl (120 ± 10).",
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
    return one.title, _written(one.questions, format, language)


def template_file(format: Format, language: Language) -> tuple[str, bytes]:
    return _TEMPLATE_NAMES[language], _written([], format, language)


def _written(questions: Sequence[Question], format: Format, language: Language) -> bytes:
    return (as_xlsx if format == "xlsx" else as_csv)(questions, language)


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
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = _SHEET_NAMES[language]
    rows = _rows(questions, language)
    top = len(rows) - len(questions)
    rows += [[""] * len(_WIDTHS)] * (terms.MOST_QUESTIONS - len(questions))
    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate(rows, start=1):
        for column, text in enumerate(row, start=1):
            if not text and number > top + terms.MOST_QUESTIONS:
                continue  # Its column's format serves, and a bank is written in half the time.
            cell = sheet.cell(number, column, text or None)
            cell.number_format = "@"
            if text:
                cell.data_type = "s"
            if number >= top:
                cell.alignment = wrapped
            if number == top:
                cell.font, cell.fill = Font(bold=True, color="F7ECD4"), PatternFill("solid", fgColor="242253")
    for letter, width in zip("ABCDEFGHIJKLM", _WIDTHS, strict=True):
        sheet.column_dimensions[letter].width = width
        sheet.column_dimensions[letter].number_format = "@"
    kinds = DataValidation(type="list", formula1=f'"{",".join(KIND_NAMES[language].values())}"')
    kinds.add(f"M{top + 1}:M{top + MOST_IN_SET}")
    sheet.add_data_validation(kinds)
    sheet.freeze_panes = f"A{top + 1}"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _rows(questions: Sequence[Question], language: Language) -> list[list[str]]:
    kinds = ", ".join(KIND_NAMES[language].values())
    advice = [] if questions else [[line.format(kinds=kinds)] for line in _ADVICE[language]]
    return [*advice, [*HEADINGS[language].values()], *(_row(one, language) for one in questions)]


def _row(one: Question, language: Language) -> list[str]:
    answers, key = _answers(one, language)
    cells = [one.question, *answers, *[""] * (terms.MOST_OPTIONS - len(answers)), one.seconds, key]
    cells += [getattr(one, "base", ""), one.explanation, "x" * getattr(one, "keep_order", False)]
    cells.append(KIND_NAMES[language][one.kind])
    return [_UNWRITABLE.sub(" ", re.sub(r"\r\n?", "\n", str(cell))) for cell in cells]


def _answers(one: Question, language: Language) -> tuple[list[str], str]:
    """What goes under the answers, and under the correct answer."""
    match one.kind:
        case "choice" | "select_all" | "ordering":
            return one.options, ",".join(map(str, one.correct))
        case "true_false":
            return [], TRUTHS[language][not one.truth]
        case "typed":
            fits = len(one.accepted) <= terms.MOST_OPTIONS
            return (one.accepted, "") if fits else ([], "\n".join(one.accepted))
        case "estimate":
            return [one.unit], estimate_text(one.target, one.margin)
        case "poll":
            return one.options, ""
        case "rating":
            return [one.low, one.high], str(one.top)
        case "cloud":
            return [], str(one.words)
        case "slide":
            return [], ""
