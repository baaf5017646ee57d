"""`vampir quiz check`: what an import would make of a file."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from pydantic import ValidationError

from vampir_common.languages import Language
from vampir_quiz.contracts.imports import Cause, Change, Imported, ImportFault, ImportOptions
from vampir_quiz.contracts.questions import Question
from vampir_quiz.contracts.reading import ColumnRole
from vampir_quiz.contracts.terms import FEWEST_SECONDS, LONGEST_EXPLANATION, MOST_SECONDS
from vampir_quiz.importing import LARGEST_FILE, imported
from vampir_quiz.importing.amounts import TRUTHS

REASONS: dict[Cause, str] = {
    "too_large": "The file is too large: the limit is {megabytes} MiB. Copy the questions into a new file.",
    "too_many_cells": "The file is too large: far more cells than a set needs. Copy the questions out.",
    "other_format": "{found} files cannot be read. Save it as .xlsx or .csv, with no password.",
    "unreadable": "The file is damaged, or is no spreadsheet. Save it again as .xlsx or CSV UTF-8.",
    "bad_quotes": 'A quotation mark in this row is not closed. Inside a quoted cell, write it twice: "".',
    "no_header": "No header row was found. It needs Question, Answer 1, Answer 2 and Correct answer "
    "(or Soru, Cevap 1, Cevap 2 and Doğru cevap).",
    "bad_json": "The JSON is broken at line and column {found}.",
    "bad_syntax": '"{found}" cannot be read as an answer of this question.',
    "unplayable": 'Questions of the kind "{found}" cannot be played.',
    "bad_truth": 'The correct answer must be True or False, not "{found}".',
    "bad_order": 'The order "{found}" must name every answer once, like 3,1,2.',
    "bad_number": '"{found}" is not a number that this kind takes. Write it with no mark for thousands.',
    "several_sheets": "Several sheets hold questions: {found}. Give --sheet with a name, or '*' for all.",
    "no_questions": "There are no questions under the header.",
    "too_many_questions": "Too many questions: the limit is {limit}. Split the file here.",
    "column_missing": 'The header row has no "{found}" column.',
    "column_twice": 'The heading "{found}" means the same as an earlier one. Remove one.',
    "too_many_answers": 'A question has {limit} answers at most; "{found}" is extra.',
    "too_long": '"{found}" is too long: the limit is {limit} characters.',
    "garbled": '"{found}" holds a damaged character. Type it again, and save as CSV UTF-8 or .xlsx.',
    "cell_error": "The cell holds the error {found}. Type the value by hand.",
    "formula_unsaved": "The result of the formula {found} is not in the file. Open it in Excel and save it.",
    "stray_cell": '"{found}" is out of place. If the row has slipped, put quotes round cells such as "1,3".',
    "question_missing": "The row is filled in, but its question is empty.",
    "too_few_answers": "A question needs at least two answers.",
    "answer_twice": '"{found}" is both a correct answer and a wrong one.',
    "correct_missing": "The correct answer is missing. Write 2, B or 1,3, for example.",
    "correct_unclear": 'The correct answer "{found}" names none of the answers. Write it like 2, B or 1,3.',
    "correct_is_date": "The correct answer has turned into a date ({found}). Use letters, such as A,C.",
    "correct_ambiguous": 'The correct answer "{found}" marks {marks}.',
    "text_among_places": 'The correct answer "{found}" is the text of an answer, but the file gives places. '
    'Write its place, like "Answer 2".',
    "place_among_texts": 'No answer reads "{found}", and the file gives correct answers by their text. '
    'Write the text, or a place like "Answer 2".',
    "correct_empty": 'The correct answer "{found}" names an answer that is empty.',
    "bad_seconds": f'The time must be {FEWEST_SECONDS} to {MOST_SECONDS} whole seconds, not "{{found}}".',
    "bad_keep_order": 'To keep the order write x or yes, and otherwise nothing; not "{found}".',
    "bad_points": 'The points must be 0, 1000 or 2000, not "{found}".',
}
CHANGES: dict[Change, str] = {
    "picture_left_out": "Pictures are not fetched. Questions that name one",
    "explanation_cut": f"Explanations shortened to {LONGEST_EXPLANATION} characters",
    "time_capped": f"Times shortened to {MOST_SECONDS} seconds",
    "points_ignored": "Points on another scale, read as 1000",
}
_OF_THE_HEADER = ("no_header", "column_missing", "column_twice")
_WAYS = {"places": "as a place", "texts": "as a text", "from_zero": "counting from 0"}


def report(file: Path, **options: object) -> bool:
    """Prints the questions or, on stderr, why there are none. Takes the fields of `ImportOptions`."""
    try:
        said = ImportOptions.model_validate(options)
        with file.open("rb") as opened:
            read = imported(opened.read(LARGEST_FILE + 1), said)
    except OSError as error:
        print(f"{file}: {error.strerror}.", file=sys.stderr)
        return False
    except ValidationError:
        print(
            f"--columns takes these, with commas between: {', '.join(get_args(ColumnRole))}.", file=sys.stderr
        )
        return False
    for remark in _remarks(read, said):
        print(f"{file}: {remark}", file=sys.stderr)
    if read.questions:
        lines = (json.dumps(_fields(one, read.language), ensure_ascii=False) for one in read.questions)
        # JSON is UTF-8, whatever the console's code page.
        sys.stdout.buffer.write(("[\n  " + ",\n  ".join(lines) + "\n]\n").encode())
    return bool(read.questions)


def _fields(one: Question, language: Language) -> dict[str, object]:
    """Every kind has the fields of a choice. The others also have their `kind`, and what else they need."""
    own = one.model_dump(exclude={"base", "explanation", "keep_order"}, exclude_none=True)
    if one.kind == "choice":
        own = one.model_dump(include={"question", "options", "correct", "seconds"})
    elif one.kind == "true_false":
        own = {"question": one.question, "options": TRUTHS[language], "correct": [2 - one.truth]}
    return {"question": "", "options": [], "correct": [], "seconds": one.seconds} | own


def _remarks(read: Imported, said: ImportOptions) -> Iterator[str]:
    yield from map(_reason, read.faults)
    yield from (f"Skipped: {_reason(one.fault)}" for one in read.flagged)
    yield from (f"{CHANGES[change]}: {count}." for change, count in read.changes.items())
    doubts = [dict(fault.readings) for fault in read.faults if fault.readings]
    if ways := [f"--keys {way}" for way in _WAYS if any(doubt[way] for doubt in doubts)]:
        yield f"Say which the file means, with {' or '.join(ways)}."
    elif read.sample and any(fault.cause in _OF_THE_HEADER for fault in read.faults):
        columns = ",".join(read.sample.columns)
        yield f"Or name the columns, perhaps as --columns {columns} --first-row {read.sample.first_row}."
    elif any(fault.line or fault.entry or fault.cell for fault in read.faults) and not said.partial:
        yield "To leave faulty rows out, give --skip-flagged."
    if read.encoding and not said.encoding and not read.encoding.startswith(("ascii", "utf")):
        yield f"Read as {read.encoding}. If letters are wrong, give --encoding."


def _reason(fault: ImportFault) -> str:
    place = f"sheet {fault.sheet}, " * bool(fault.sheet)
    place += "".join(f"{unit} {at}: " for unit in ("cell", "line", "entry") if (at := getattr(fault, unit)))
    details = dict(fault) | {"megabytes": LARGEST_FILE // 2**20}
    if fault.readings:
        marks = {words: '" and "'.join(getattr(fault.readings, way)) for way, words in _WAYS.items()}
        details["marks"] = ", but ".join(f'"{texts}" {words}' for words, texts in marks.items() if texts)
    return place + REASONS[fault.cause].format_map(details)
