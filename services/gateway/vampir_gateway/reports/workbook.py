"""Tables as an .xlsx file: numbers stay numbers, and whatever a guest typed stays text."""

import io
import re
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

from vampir_common.contracts.report import ReportCell, ReportFact, ReportFormat, ReportTable

LONGEST_SHEET_NAME = 31
NARROWEST, WIDEST = 7, 48
"""A column, in characters."""
TALLEST = 405
"""A row, in points. Excel allows no further line."""
PORTRAIT_WIDTH = 95
LOGO_BOX = (240, 90)
"""In pixels."""
_NUMBERS: dict[ReportFormat, str] = {
    "text": "@",
    "number": "#,##0",
    "decimal": "General",
    "percent": "0%",
    "seconds": "0.00",
}
_INK, _PAPER, _RULE = "#242253", "#F7ECD4", "#D9D7EA"
_A4 = 9
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Workbook:
    def __init__(self, title: str) -> None:
        import xlsxwriter  # Only a worker process needs it.

        self._file, self._title = io.BytesIO(), _plain(title)
        self._book = xlsxwriter.Workbook(self._file, {"in_memory": True})
        self._book.set_properties({"title": self._title})
        self._styles: dict[str, Any] = {}
        self._names = {"history"}  # Excel keeps that one for itself.

    def add_summary(
        self, name: str, parts: Iterable[tuple[str, Sequence[ReportFact]]], logo: bytes | None
    ) -> None:
        """Facts under headings."""
        sheet = self._sheet(name, landscape=False)
        sheet.hide_gridlines(2)
        sheet.set_column(0, 0, 34)
        sheet.set_column(1, 1, 56)
        top = 1 if logo else 0
        if logo:
            _put_logo(sheet, logo)
        sheet.merge_range(top, 0, top, 1, "")
        sheet.set_row(top, 28 * _lines(self._title, 48))
        title = self._style(bold=True, font_size=20, font_color=_INK, text_wrap=True, valign="vcenter")
        _write(sheet, top, 0, self._title, title)
        line = {"bottom": 1, "bottom_color": _RULE, "valign": "top", "align": "left", "text_wrap": True}
        row = top + 1
        for heading, facts in parts:
            sheet.merge_range(row + 1, 0, row + 1, 1, "", self._heading())
            sheet.set_row(row + 1, 6 + 15 * _lines(heading, 85))
            _write(sheet, row + 1, 0, heading, self._heading())
            row += 2
            for fact in facts:
                _write(sheet, row, 0, fact["label"], self._style(**line))
                style = self._style(**line, bold=True, num_format=_NUMBERS[fact["format"]])
                _write(sheet, row, 1, fact["value"], style)
                row += 1

    def add_table(self, name: str, table: ReportTable) -> None:
        shown = [(place, one) for place, one in enumerate(table["columns"]) if one["format"] != "marks"]
        rows = table["rows"]
        widths = [_width(one["title"], {row[place] for row in rows}) for place, one in shown]
        sheet = self._sheet(name, landscape=sum(widths) > PORTRAIT_WIDTH, note=table.get("note", ""))
        titles = (_lines(one["title"], width - 3) for (_, one), width in zip(shown, widths, strict=True))
        sheet.set_row(0, 6 + 15 * max(titles))
        _fit_rows(
            sheet, rows, [place for (place, _), width in zip(shown, widths, strict=True) if width == WIDEST]
        )
        for at, ((place, column), width) in enumerate(zip(shown, widths, strict=True)):
            text = column["format"] == "text"
            style = self._style(
                num_format=_NUMBERS[column["format"]],
                text_wrap=width == WIDEST,
                align="left" if text else "right",
                indent=int(text),
                valign="top",
                bottom=1,
                bottom_color=_RULE,
            )
            sheet.set_column(at, at, width)
            _write(
                sheet,
                0,
                at,
                column["title"],
                self._heading(align="left", indent=1) if text else self._heading(align="center"),
            )
            for number, row in enumerate(rows, start=1):
                _write(sheet, number, at, row[place], style)
            if column["format"] == "percent" and rows:
                bar = {"type": "data_bar", "bar_color": "#F6B44B", "bar_solid": True}
                scale = {"min_type": "num", "min_value": 0, "max_type": "num", "max_value": 1}
                sheet.conditional_format(1, at, len(rows), at, bar | scale)
        # A guest called 007 is no mistake.
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(rows), len(shown) - 1)
        sheet.repeat_rows(0)

    def finished(self) -> bytes:
        self._book.close()
        return self._file.getvalue()

    def _sheet(self, wanted: str, *, landscape: bool, note: str = "") -> Any:
        sheet = self._book.add_worksheet(self._sheet_name(wanted))
        sheet.set_paper(_A4)
        if landscape:
            sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        sheet.set_margins(0.5, 0.5, 0.8, 0.8)
        sheet.set_header(f"&L{_for_margin(self._title, 80)}&R&A")
        sheet.set_footer(f"&L{_for_margin(note, 200)}&R&P / &N")
        return sheet

    def _sheet_name(self, wanted: str) -> str:
        plain = " ".join(re.sub(r"[\[\]:*?/\\'\U00010000-\U0010ffff]", " ", _plain(wanted)).split()) or "1"
        name, copy = plain[:LONGEST_SHEET_NAME].strip(), 1
        while name.lower() in self._names:
            copy += 1
            name = f"{plain[: LONGEST_SHEET_NAME - len(str(copy)) - 3]} ({copy})"
        self._names.add(name.lower())
        return name

    def _heading(self, **more: object) -> Any:
        colours = {"font_color": _PAPER, "bg_color": _INK}
        return self._style(bold=True, text_wrap=True, valign="vcenter", **colours, **more)

    def _style(self, **properties: object) -> Any:
        key = repr(properties)
        if key not in self._styles:
            self._styles[key] = self._book.add_format(properties)
        return self._styles[key]


def _fit_rows(sheet: Any, rows: Sequence[Sequence[ReportCell]], wrapped: list[int]) -> None:
    """LibreOffice does not always make a row as tall as its wrapped text."""
    texts = {row[place] for row in rows for place in wrapped}
    lines = {text: _lines(str(text), WIDEST - 4) for text in texts}
    for number, row in enumerate(rows, start=1):
        if (most := max((lines[row[place]] for place in wrapped), default=1)) > 1:
            sheet.set_row(number, min(TALLEST, 15 * most))


def _put_logo(sheet: Any, logo: bytes) -> None:
    from vampir_gateway.reports.logo import on_a_plate

    file, (width, height) = on_a_plate(logo)
    scale = min(LOGO_BOX[0] / width, LOGO_BOX[1] / height)
    sheet.set_row_pixels(0, height * scale + 12)
    placed = {"image_data": io.BytesIO(file), "x_scale": scale, "y_scale": scale, "decorative": True}
    sheet.insert_image(0, 0, "logo.png", placed)


def _write(sheet: Any, row: int, column: int, value: ReportCell, style: Any) -> None:
    """Never `write`, which would take text for a formula or a link."""
    if value is None or value == "":
        sheet.write_blank(row, column, None, style)
    elif not isinstance(value, str):
        sheet.write_number(row, column, value, style)
    else:
        text = value if value.isprintable() else _plain(value)
        # The library takes such a string for its own XML, and would write it unescaped.
        marked = text.startswith("<r>") and text.endswith("</r>")
        sheet.write_string(row, column, f"{text} " if marked else text, style)


def _plain(text: str) -> str:
    return _CONTROL.sub(" ", text)


def _for_margin(text: str, longest: int) -> str:
    """In a header, an ampersand begins a code."""
    return text[:longest].replace("&", "&&")


def _width(title: str, values: set[ReportCell]) -> int:
    """With room for the filter's button beside the title's longest word."""
    lengths = (len(f"{one:.2f}" if isinstance(one, float) else str(one or "")) for one in values)
    return min(WIDEST, max(NARROWEST, *(len(word) + 5 for word in title.split()), *(n + 4 for n in lengths)))


def _lines(text: str, width: int) -> int:
    return len(textwrap.wrap(text, width)) or 1
