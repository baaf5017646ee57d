"""CSV, with whichever separator and encoding Excel chose."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice

import chardet

from vampir_quiz.importing.cells import WIDEST, Cell, Row, Sheet, Unfit, tidy
from vampir_quiz.importing.header import DEEPEST, is_header, likeness

SEPARATORS = ",;\t|"
FORMULA_LIKE = r"'*(?!-[\d.,]+\Z)[=+\-@]"
"""Text that is written behind an apostrophe, so that a spreadsheet does not run it."""

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(rf"'({FORMULA_LIKE}.*)|=\"([^\"]*)\"", re.DOTALL)


def encoding_of(file: bytes) -> str:
    # HZ and UTF-7 are plain ASCII to look at, so a question about `~{` or `a+b-` could pass for them.
    found = chardet.detect(
        file,
        max_bytes=len(file) or 1,
        prefer_superset=False,
        compat_names=False,
        exclude_encodings=["hz", "utf-7"],
    )
    if found["encoding"] is None:
        raise Unfit("unreadable")
    return found["encoding"]


def text_sheet(file: bytes, encoding: str) -> Sheet:
    text = file.decode(encoding, "replace").removeprefix("\ufeff")
    if "\0" in text:
        raise Unfit("unreadable")
    if stated := _SEPARATOR_LINE.match(text):
        # Excel does not show this line, so it does not count as a row.
        text = text[stated.end() :]
    separator = max((stated[1] if stated else "") + SEPARATORS, key=lambda one: _best_header(text, one))
    return Sheet(_rows(text, separator))


def _best_header(text: str, separator: str) -> int:
    """Counting separators would be misled by a title, and by the commas in `1,3`."""
    best = 0
    with suppress(Unfit):
        for row in islice(_rows(text[:100_000], separator), DEEPEST):
            best = max(best, likeness(row))
    return best


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Quotation marks that do not pair up are forgiven only in the title above the header."""
    lines = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    headed = False
    for number in count(1):
        try:
            fields = next(lines)
        except StopIteration:
            return
        except csv.Error:
            if headed:
                raise Unfit("bad_quotes", f"A{number}") from None
            continue
        if any(fields):
            texts = enumerate(_plain(tidy(one)) for one in fields[:WIDEST])
            if cells := {column: Cell(one) for column, one in texts if one}:
                row = Row(number, cells, len(fields))
                headed = headed or is_header(row)
                yield row


def _plain(field: str) -> str:
    kept = _KEPT_AS_TEXT.fullmatch(field)
    return (kept[1] or kept[2]) if kept else field
