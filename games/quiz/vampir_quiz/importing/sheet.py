"""A sheet's header, and the questions under it."""

from collections.abc import Iterator
from itertools import islice

from vampir_quiz.contracts.reading import KeyReading
from vampir_quiz.contracts.sets import Imported
from vampir_quiz.contracts.terms import MOST_QUESTIONS
from vampir_quiz.importing.answer_key import Convention
from vampir_quiz.importing.cells import Row, Sheet, Unfit
from vampir_quiz.importing.entry import Entry
from vampir_quiz.importing.header import (
    DEEPEST,
    Header,
    header_in,
    is_header,
    likeness,
    refuse_wrong_answer_columns,
)

MOST_FAULTS = 20
MOST_ROWS = 10_000


def read_sheet(sheet: Sheet, stated: KeyReading | None) -> Imported:
    """Goes on past a faulty row, so that a host can mend them all in one go."""
    try:
        entries = _entries(iter(sheet.rows))
    except Unfit as unfit:
        return Imported(questions=[], faults=[unfit.fault])
    convention = Convention([entry.key() for entry in entries], stated)
    questions, faults = [], []
    for entry in entries:
        try:
            questions.append(entry.question(convention))
        except Unfit as unfit:
            faults.append(unfit.fault)
    return Imported(questions=[] if faults else questions, faults=faults[:MOST_FAULTS])


def _entries(rows: Iterator[Row]) -> list[Entry]:
    header, entries = _header(rows), list[Entry]()
    for count, row in enumerate(rows):
        if count == MOST_ROWS:
            raise Unfit("too_many_cells")
        entry = Entry(header, row)
        if is_header(row) and not entry.key().places:  # Two tables, one pasted under the other.
            header = header_in(row)
        elif not entry.is_blank():
            if len(entries) == MOST_QUESTIONS:
                raise Unfit(
                    "too_many_questions", row.name_of(header.columns["question"]), limit=MOST_QUESTIONS
                )
            entries.append(entry)
    if not entries:
        raise Unfit("no_questions")
    return entries


def _header(rows: Iterator[Row]) -> Header:
    """Instructions above it use the same words, but not each in a cell of its own."""
    above = []
    for row in islice(rows, DEEPEST):
        if is_header(row):
            return header_in(row)
        above.append(row)
    for row in above:
        refuse_wrong_answer_columns(row)
    nearest = max(above, key=likeness, default=None)
    if nearest is None or likeness(nearest) < 3:
        raise Unfit("no_header")
    return header_in(nearest)
