"""A table's first rows, for the host to name its columns, with a guess to begin from."""

import re
from collections.abc import Sequence

from vampir_quiz.contracts.imports import Sample, SampleRow
from vampir_quiz.contracts.reading import ColumnRole
from vampir_quiz.importing.cells import Row
from vampir_quiz.importing.header import claims_in, likeness, roles_of
from vampir_quiz.importing.shown import shown

ROWS_SHOWN, LONGEST_SHOWN = 6, 80


def sample_of(rows: Sequence[Row], roles: dict[int, ColumnRole], first_row: int) -> Sample:
    before = [row for row in rows if row.number < first_row][-1:]
    shown_rows = [*before, *(row for row in rows if row.number >= first_row)][:ROWS_SHOWN]
    columns = range(max([*roles, *(column for row in shown_rows for column in row.cells)]) + 1)
    return Sample(
        rows=[
            SampleRow(number=row.number, cells=[_text(row, at)[:LONGEST_SHOWN] for at in columns])
            for row in shown_rows
        ],
        columns=[roles.get(at, "skip") for at in columns],
        first_row=first_row,
    )


def guessed(rows: Sequence[Row]) -> tuple[dict[int, ColumnRole], int]:
    """The roles, and the first question's row."""
    nearest = max(rows, key=likeness)
    headed = likeness(nearest) >= 2
    table = [row for row in rows if len(row.cells) > 1 and (not headed or row.number > nearest.number)]
    if not table:
        return {}, rows[0].number
    # The first may be headings in unknown words.
    body = table[1:] if len(table) > 2 and not headed else table
    texts = {at: [_text(row, at) for row in body] for at in sorted({at for row in body for at in row.cells})}
    question = max(texts, key=lambda at: sum(len(text) + 100 * ("?" in text) for text in texts[at]))
    keys = [at for at in texts if at > question and sum(_is_key(row, at) for row in body) > 0.7 * len(body)]
    roles: dict[int, ColumnRole] = {at: "option" for at in texts if question < at <= question + 6}
    if keys and keys[-1] > question + 2:
        roles = {at: role for at, role in roles.items() if at < keys[-1]}
    roles[question] = "question"
    if keys:
        roles[keys[-1]] = "correct"
    if headed:
        named = roles_of(claims_in(nearest))
        taken = {*named.values()} - {"option"}
        roles = {at: role for at, role in roles.items() if role not in taken} | named
    unknown_headings = keys and not headed and not _is_key(table[0], keys[-1])
    return roles, (body if unknown_headings else table)[0].number


def _is_key(row: Row, column: int) -> bool:
    text = _text(row, column)
    twin = any(at != column and _text(row, at) == text for at in row.cells)
    return twin or bool(re.fullmatch(r"[A-Fa-f0-6]", text))


def _text(row: Row, column: int) -> str:
    return shown(row.cells[column], "en") if column in row.cells else ""
