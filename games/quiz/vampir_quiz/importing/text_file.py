"""Text in whichever encoding, and CSV with whichever separator, Excel chose."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice

from vampir_quiz.importing.cells import WIDEST, Cell, Row, Sheet, Unfit, row_of, tidy
from vampir_quiz.importing.header import DEEPEST, likeness

SEPARATORS = ",;\t|"
FORMULA_LIKE = r"'*(?!-[\d.,]+\Z)[=+\-@]"
"""Text that is written behind an apostrophe, so that a spreadsheet does not run it."""
MOST_BAD_QUOTES = 500

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(rf"'({FORMULA_LIKE}.*)|=\"([^\"]*)\"", re.DOTALL)
_NOT_TURKISH = re.compile(r"[^\t-~çğıöşüâîûÇĞİÖŞÜÂÎ‘’“”–…°²³×\xa0]|[a-zçğıöşü][ÇĞİÖŞÜÂÎ]")


def encoding_of(file: bytes) -> str:
    import chardet  # Only now: a gateway imports this module, and leaves the reading to a worker.

    # HZ and UTF-7 are plain ASCII to look at, so a question about `~{` or `a+b-` could pass for them.
    found = chardet.detect(
        file,
        max_bytes=len(file) or 1,
        prefer_superset=False,
        compat_names=False,
        exclude_encodings=["hz", "utf-7"],
    )["encoding"]
    if found is None:
        raise Unfit("unreadable")
    # A few questions are too little for statistics, and most that come here are Turkish.
    if not found.startswith(("ascii", "utf")) and not _NOT_TURKISH.search(file.decode("cp1254", "replace")):
        return "cp1254"
    return found


def decoded(file: bytes, encoding: str) -> str:
    text = file.decode(encoding, "replace").lstrip("\ufeff")
    if "\0" in text:
        raise Unfit("unreadable")
    # As a chat assistant's answer comes when it is copied whole.
    return (
        text.strip()[:-3].partition("\n")[2]
        if re.match(r"\s*```", text) and text.rstrip().endswith("```")
        else text
    )


def has_header(text: str) -> bool:
    return any(_fit(text, separator)[0] >= 3 for separator in SEPARATORS)


def text_sheet(text: str) -> Sheet:
    if stated := _SEPARATOR_LINE.match(text):
        # Excel does not show this line, so it does not count as a row.
        text = text[stated.end() :]
    separator = max((stated[1] if stated else "") + SEPARATORS, key=lambda one: _fit(text, one))
    return Sheet(_rows(text, separator))


def _fit(text: str, separator: str) -> tuple[int, int, int]:
    """The best header, then the most rows of one width. Counting separators would be misled by `1,3`."""
    rows: list[Row] = []
    with suppress(Unfit):
        rows += islice(_rows(text[:100_000], separator), DEEPEST)
    best = max(map(likeness, rows), default=0)
    widths = Counter(row.width for row in rows if row.width > 1).most_common(1) or [(0, 0)]
    width, alike = widths[0]
    return best if best > 1 else 0, alike, width


def _rows(text: str, separator: str) -> Iterator[Row]:
    """A quotation mark that is never closed spoils its own line, and not those after it."""
    source, width, spoilt = io.StringIO(text, newline=""), 0, 0
    records = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    for number in count(1):
        start = source.tell()
        try:
            fields = next(records)
        except StopIteration:
            return
        except csv.Error:
            source.seek(start)
            line = source.readline()
            fields = line.split(separator)
            # Typed by hand, as in `"Hamlet" kimin eseridir?`, its marks are text.
            if len(fields) != width or any(field.count('"') % 2 for field in fields):
                if (spoilt := spoilt + 1) > MOST_BAD_QUOTES:
                    raise Unfit("bad_quotes", f"A{number}") from None
                yield Row(number, {0: Cell(tidy(line), flaw="bad_quotes")})
                continue
        if any(fields) and (row := row_of(number, map(_plain, fields[:WIDEST]), len(fields))).cells:
            width = row.width
            yield row


def _plain(field: str) -> str:
    kept = _KEPT_AS_TEXT.fullmatch(field.strip())
    return (kept[1] or kept[2] or "") if kept else field
