"""`vampir quiz check`: what an import would make of a file."""

import json
import sys
from pathlib import Path

from vampir_quiz.contracts.reading import Encoding, KeyReading
from vampir_quiz.contracts.sets import Cause, ImportFault
from vampir_quiz.contracts.terms import FEWEST_SECONDS, MOST_OPTIONS, MOST_SECONDS
from vampir_quiz.importing import LARGEST_FILE, imported

REASONS: dict[Cause, str] = {
    "too_large": "The file is too large: the limit is {megabytes} MiB. Copy the questions into a new file.",
    "too_many_cells": "The file is too large: far more cells than a set needs. Copy the questions out.",
    "other_format": "{found} files cannot be read. Save it as .xlsx or .csv, with no password.",
    "unreadable": "The file is damaged, or is no spreadsheet. Save it again as .xlsx or CSV UTF-8.",
    "bad_quotes": 'A quotation mark in this row is not closed. Inside a quoted cell, write it twice: "".',
    "no_header": "No header row was found. It needs Question, Answer 1, Answer 2 and Correct answer "
    "(or Soru, Cevap 1, Cevap 2 and Doğru cevap). Only tables are read: not Aiken, GIFT or JSON.",
    "several_sheets": "Several sheets hold questions: {found}. Put each in a file of its own.",
    "no_questions": "There are no questions under the header.",
    "too_many_questions": "Too many questions: the limit is {limit}. Split the file here.",
    "column_missing": 'The header row has no "{found}" column.',
    "column_twice": 'The heading "{found}" means the same as an earlier one. Remove one.',
    "wrong_answer_columns": 'Columns of wrong answers, such as "{found}", cannot be read. Put every answer '
    "under Answer 1 to 4, and name the right one under Correct answer.",
    "too_many_answers": f'A question has {MOST_OPTIONS} answers at most; "{{found}}" is extra.',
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
    "correct_ambiguous": 'The correct answer "{found}" marks "{places}" as a place, but "{texts}" as a text.',
    "text_among_places": 'The correct answer "{found}" is the text of an answer, but the file gives places. '
    'Write its place, like "Answer 2".',
    "place_among_texts": 'No answer reads "{found}", and the file gives correct answers by their text. '
    'Write the text, or a place like "Answer 2".',
    "correct_empty": 'The correct answer "{found}" names an answer that is empty.',
    "bad_seconds": f'The time must be {FEWEST_SECONDS} to {MOST_SECONDS} whole seconds, not "{{found}}".',
    "bad_keep_order": 'To keep the order write x or yes, and otherwise nothing; not "{found}".',
    "bad_points": 'The points must be 0, 1000 or 2000, not "{found}".',
}


def report(file: Path, keys: KeyReading | None = None, encoding: Encoding | None = None) -> bool:
    """Prints the questions or, on stderr, why there are none."""
    try:
        with file.open("rb") as opened:
            content = opened.read(LARGEST_FILE + 1)
    except OSError as error:
        print(f"{file}: {error.strerror}.", file=sys.stderr)
        return False
    read = imported(content, keys, encoding)
    for fault in read.faults:
        print(f"{file}: {_reason(fault)}", file=sys.stderr)
    if any(fault.readings for fault in read.faults):
        print(f"{file}: Say which the file means, with --keys places or --keys texts.", file=sys.stderr)
    if read.encoding and not encoding and not read.encoding.startswith(("ascii", "utf")):
        print(f"{file}: Read as {read.encoding}. If letters are wrong, give --encoding.", file=sys.stderr)
    if read.questions:
        fields = {"question", "options", "correct", "seconds"}
        lines = (json.dumps(one.model_dump(include=fields), ensure_ascii=False) for one in read.questions)
        # JSON is UTF-8, whatever the console's code page.
        sys.stdout.buffer.write(("[\n  " + ",\n  ".join(lines) + "\n]\n").encode())
    return not read.faults


def _reason(fault: ImportFault) -> str:
    place = f"sheet {fault.sheet}, " * bool(fault.sheet) + f"cell {fault.cell}: " * bool(fault.cell)
    details = dict(fault) | {"megabytes": LARGEST_FILE // 2**20}
    if both := fault.readings:
        details |= {"places": '" and "'.join(both.places), "texts": '" and "'.join(both.texts)}
    return place + REASONS[fault.cause].format_map(details)
