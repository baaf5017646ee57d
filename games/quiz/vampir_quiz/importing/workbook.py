"""An .xlsx file's visible sheets."""

import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import compress, repeat
from operator import is_, is_not
from typing import Any, cast

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.utils import column_index_from_string

from vampir_quiz.importing.cells import WIDEST, Cell, Row, Sheet, Unfit, tidy
from vampir_quiz.importing.header import is_header
from vampir_quiz.importing.indices import with_indices

LARGEST_UNPACKED = 32 * 1024 * 1024
MOST_TAGS = 1_000_000
"""The time to read goes by the tags. A full set has about 300,000."""
LAST_ROW = 1_048_576

_OTHER_FORMATS = {
    "content.xml": ".ods",
    "Index/Document.iwa": ".numbers",
    "Index.zip": ".numbers",
    "xl/workbook.bin": ".xlsb",
    "word/document.xml": ".docx",
    "ppt/presentation.xml": ".pptx",
}
_MERGED_DOWN = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d+):\1(\d+)"')
_PLAIN_INLINE = re.compile(rb't="inlineStr"([^<>]{0,99}>)<is><t(?: xml:space="preserve")?>([^<]*)</t></is>')
"""openpyxl reads the same text three times as fast as a cell's value."""
_FORMULA = re.compile(rb"<(\w+:)?f[ >/]")

# It warns of every style and extension that it would drop on saving.
warnings.filterwarnings("ignore", module="openpyxl")


def workbook_sheets(file: bytes) -> list[Sheet]:
    try:
        return list(_sheets(_parts(file)))
    except Unfit:
        raise
    except Exception:  # A damaged file makes zipfile and openpyxl raise nearly anything.
        raise Unfit("unreadable") from None


def _parts(file: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(file)) as archive:
        for name in _OTHER_FORMATS.keys() & archive.namelist():
            raise Unfit("other_format", found=_OTHER_FORMATS[name])
        wanted = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
        if sum(part.file_size for part in wanted) > LARGEST_UNPACKED:
            raise Unfit("too_many_cells")
        # Read with a size, a part that lies about its own cannot fill the memory.
        parts = {part.filename: archive.open(part).read(part.file_size) for part in wanted}
    if sum(part.count(b"<") for part in parts.values()) > MOST_TAGS:
        raise Unfit("too_many_cells")
    return parts


def _sheets(parts: dict[str, bytes]) -> Iterator[Sheet]:
    """openpyxl gives either results or formulas, so a book that has formulas is read twice."""
    checked = io.BytesIO()
    with zipfile.ZipFile(checked, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, _PLAIN_INLINE.sub(rb't="str"\1<v>\2</v>', with_indices(part)))
    results = load_workbook(checked, read_only=True, data_only=True, keep_links=False)
    has_formulas = any(map(_FORMULA.search, parts.values()))
    formulas = load_workbook(checked, read_only=True, keep_links=False) if has_formulas else None
    # Libraries that cannot calculate store 0 for each result, and ask Excel to do it.
    uncalculated = b'fullCalcOnLoad="1"' in parts.get("xl/workbook.xml", b"")
    for sheet in results.worksheets:
        if sheet.sheet_state == "visible":
            sources = _lines(formulas[sheet.title]) if formulas else repeat(None)
            rows = list(_rows(_lines(sheet), sources, uncalculated))
            _spread_merged(rows, parts[cast(Any, sheet)._worksheet_path])
            yield Sheet(rows, sheet.title)


def _spread_merged(rows: list[Row], part: bytes) -> None:
    """A time that is merged down several questions is theirs too. Read-only openpyxl does not tell of it."""
    numbers = [row.number for row in rows]
    for letters, top, bottom in _MERGED_DOWN.findall(part):
        column = column_index_from_string(letters.decode()) - 1
        covered = rows[bisect_left(numbers, int(top)) : bisect_right(numbers, int(bottom))]
        if covered and (cell := covered[0].cells.get(column)) and not is_header(covered[0]):
            for row in covered[1:]:
                if len(row.cells) > 2:  # With less of its own, it is the same question, made taller.
                    row.cells[column] = cell


def _lines(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # Many programs state them wrongly.
    lines: Iterator[Any] = sheet.iter_rows(max_col=WIDEST)
    return lines


def _rows(lines: Iterator[Any], sources: Iterator[Any], uncalculated: bool) -> Iterator[Row]:
    blank = None
    for number, (line, source) in enumerate(zip(lines, sources, strict=False), start=1):
        if number > LAST_ROW:
            raise Unfit("too_many_cells")
        # openpyxl fills a gap of a million rows with one tuple.
        if line is blank or all(map(is_, line, repeat(EMPTY_CELL))):
            blank = line
            continue
        filled = compress(range(WIDEST), map(is_not, line, repeat(EMPTY_CELL)))
        if cells := {
            at: cell for at in filled if (cell := _cell(line[at], (source or line)[at], uncalculated))
        }:
            yield Row(number, cells)


def _cell(result: Any, source: Any, uncalculated: bool) -> Cell | None:
    value = result.value
    if (
        source.data_type == "f"
        and result.data_type == "n"
        and (value is None or (uncalculated and value == 0))
    ):
        return Cell(getattr(source.value, "text", None) or str(source.value), flaw="formula_unsaved")
    if isinstance(value, str):
        value = tidy(value.replace("_x000D_", "\r").replace("_x000A_", "\n"))
    if value is None or value == "":
        return None
    return Cell(value, result.number_format, "cell_error" if result.data_type == "e" else None)
