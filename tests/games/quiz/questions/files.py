"""Spreadsheets, built as the tests need them."""

import io
import zipfile

from openpyxl import Workbook

from vampir_quiz.importing import imported

ENGLISH = ["Question", "Answer 1", "Answer 2", "Answer 3", "Answer 4", "Time limit", "Correct answer"]
TURKISH = ["Soru", "Cevap 1", "Cevap 2", "Cevap 3", "Cevap 4", "Süre", "Doğru cevap"]
FRUIT = ["Hangisi meyve?", "İncir", "Tuz", "Ayva", "Şeker", 30, "1,3"]


def fruit(**changes):
    names = ["question", "a", "b", "c", "d", "seconds", "correct"]
    return [*(dict(zip(names, FRUIT, strict=True)) | changes).values()]


def xlsx(*rows, hidden=(), **more_sheets):
    """A cell is a value, or a value and its format."""
    book = Workbook()
    book.remove(book.active)
    for name, lines in ({"Sayfa1": rows} | more_sheets).items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for number, row in enumerate(lines, start=1):
            for column, cell in enumerate(row, start=1):
                if isinstance(cell, tuple):
                    sheet.cell(number, column, cell[0]).number_format = cell[1]
                else:
                    sheet.cell(number, column, cell)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def kahoot(*rows):
    above = [
        [],
        [None, "Quiz template"],
        [None, "Question, Answer 1, Answer 2, time limit and correct answer(s) are needed."],
        [None, "Questions have a limit of 120 characters", "Answers have a limit of 75"],
        [None, "Correct answers are separated with a comma."],
        [],
        [],
    ]
    header = [None, "Question - max 120 characters"]
    header += [f"Answer {place} - max 75 characters" for place in "1234"]
    header += ["Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs"]
    header += ["Correct answer(s) - choose at least one"]
    padded = [*rows, *[[]] * (100 - len(rows))]
    return xlsx(*above, header, *([number, *row] for number, row in enumerate(padded, start=1)))


def headless_bank(count):
    """The second and third have no key."""
    rows = (f"{n}. ağaç hangisidir?;Meşe;Çam;Söğüt;{'' if n in (2, 3) else 'A'}" for n in range(1, count + 1))
    return "\n".join(rows).encode()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


def patched(file, *replacements):
    """For what Excel writes and openpyxl does not."""
    with zipfile.ZipFile(io.BytesIO(file)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for old, new in replacements:
        assert any(old in part for part in parts.values())
        parts = {name: part.replace(old, new) for name, part in parts.items()}
    return zipped(parts)


def questions(file):
    read = imported(file.encode() if isinstance(file, str) else file)
    assert read.faults == []
    return read.questions


def faults(file):
    read = imported(file.encode() if isinstance(file, str) else file)
    assert read.questions == []
    return [(fault.cell, fault.cause) for fault in read.faults]
