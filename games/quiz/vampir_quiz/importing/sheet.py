"""A sheet's header, and the questions under it."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from statistics import mode
from typing import cast

from vampir_quiz.contracts.imports import Change, Flagged, Imported, ImportFault, ImportOptions
from vampir_quiz.contracts.questions import Question
from vampir_quiz.contracts.reading import ColumnRole, KeyReading
from vampir_quiz.contracts.sets import MOST_IN_SET
from vampir_quiz.importing.amounts import points_in
from vampir_quiz.importing.cells import Cell, Row, Sheet, Unfit
from vampir_quiz.importing.convention import Convention
from vampir_quiz.importing.entry import Entry
from vampir_quiz.importing.header import (
    DEEPEST,
    Header,
    header_in,
    is_header,
    is_short_header,
    likeness,
    named_header,
)
from vampir_quiz.importing.question import Reading
from vampir_quiz.importing.sample import guessed, sample_of

MOST_ROWS = 4 * MOST_IN_SET


def read_sheet(sheet: Sheet, options: ImportOptions) -> Imported:
    """Goes on past a faulty row, so that a host can mend them all in one go."""
    rows = list(islice(sheet.rows, MOST_ROWS + 1))
    top, layout = rows[:DEEPEST], None
    try:
        header, first_row = _layout(sheet, top, options)
        layout = header.roles, first_row
        body = [row for row in rows if row.number >= first_row]
        entries = _entries(sheet, header, body, options)
        if len(rows) > MOST_ROWS:
            raise Unfit("too_many_cells")
        convention = _convention(entries, options.keys)
        if not options.columns and header.has_key_first and convention.are_answers_of_their_own:
            entries = _entries(sheet, header := header.with_wrong_answers(), body, options)
            layout = header.roles, first_row
        read = _questions(entries, convention)
    except Unfit as unfit:
        read = Imported(faults=[_placed(unfit.fault, sheet)])
    if sheet.roles or all(len(row.cells) < 2 for row in top):
        return read
    return read.model_copy(update={"sample": sample_of(top, *(layout or guessed(top)))})


def _layout(sheet: Sheet, top: Sequence[Row], options: ImportOptions) -> tuple[Header, int]:
    """Also the row of the first question."""
    if sheet.roles:
        return named_header(Row(0, {}), sheet.roles), 1
    if not options.columns or not top:
        header = _header(top)
        return header, header.row.number + 1
    roles = [cast(ColumnRole, role or "skip") for role in options.columns.split(",")]
    first_row = options.first_row or guessed(top)[1]
    # With no headings to tell a row that has slipped, the usual width does.
    width = mode(row.width for row in top)
    above = [row.cells for row in top if row.number < first_row] or [{}]
    headings = dict.fromkeys(range(width or len(roles) + 1), Cell("")) | above[-1]
    return named_header(Row(0, headings, width), roles), first_row


def _header(top: Sequence[Row]) -> Header:
    """Instructions above it use the same words, but not each in a cell of its own."""
    found = next(filter(is_header, top), None)
    nearest = found or max(top, key=likeness, default=None)
    if nearest is None or (likeness(nearest) < 3 and not is_short_header(nearest)):
        raise Unfit("no_header")
    header = header_in(nearest)
    if not header.columns.keys() & {"option", "options", "wrong"} and not is_short_header(nearest):
        raise Unfit("no_header")
    return header


def _entries(sheet: Sheet, header: Header, rows: Sequence[Row], options: ImportOptions) -> list[Entry]:
    entries = list[Entry]()
    may_repeat = not (sheet.roles or options.columns)
    for row in rows:
        entry = Entry(sheet, header, row)
        # Two tables, one pasted under the other.
        if may_repeat and (row.cells == header.row.cells or (_may_be_headings(entry) and is_header(row))):
            header = header_in(row)
        elif not entry.is_blank() and (entries or not entry.is_hints()):
            if len(entries) == MOST_IN_SET:
                raise Unfit("too_many_questions", entry.name("question"), limit=MOST_IN_SET)
            entries.append(entry)
    if not entries:
        raise Unfit("no_questions")
    return entries


def _may_be_headings(entry: Entry) -> bool:
    return not entry.shown("question").endswith("?") and not entry.key.places


def _convention(entries: Sequence[Entry], stated: KeyReading | None) -> Convention:
    keyed = (one for one in entries if one.kind != "ordering" and not one.gives_right_answer)
    keys = [one.key for one in keyed if len(one.answers) > 1 and one.key.text and one.kind != "rating"]
    return Convention(keys, stated)


def _questions(entries: Sequence[Entry], convention: Convention) -> Imported:
    # Marks such as 1, 5 or 10 are on another program's scale.
    points = {points_in(text) for text in {one.bare("base") for one in entries} if text}
    has_our_points = None not in points or any(points)
    questions, flagged, changes = list[Question](), list[Flagged](), Counter[Change]()
    for entry in entries:
        reading = Reading(entry)
        question = reading.question(convention, has_our_points)
        changes.update(reading.changes)
        if reading.faults:
            fault = _placed(reading.faults[0], entry.sheet)
            flagged.append(Flagged(place=len(questions), fault=fault, draft=question))
        else:
            questions.append(question)
    return Imported(
        questions=questions, flagged=flagged, changes=changes, language=entries[0].header.language
    )


def _placed(fault: ImportFault, sheet: Sheet) -> ImportFault:
    """Only a table has cells. In JSON, the first row is the names of the fields."""
    if sheet.counted_by == "cell" or not fault.cell:
        return fault.model_copy(update={"sheet": sheet.name or None})
    number = int("".join(filter(str.isdigit, fault.cell))) - (sheet.counted_by == "entry")
    return fault.model_copy(update={"cell": None, sheet.counted_by: number or None})
