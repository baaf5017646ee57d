"""What all formats are read into."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, time, timedelta
from functools import lru_cache
from typing import Literal

from vampir_quiz.contracts.imports import Cause, ImportFault, Readings
from vampir_quiz.contracts.reading import ColumnRole

WIDEST = 64
"""Columns further right are not looked at."""
LONGEST_QUOTE = 40

Value = str | bool | int | float | date | time | timedelta

_BLANKS = "".join(filter(str.isspace, map(chr, range(0x3001)))) + "\u200b\ufeff"
_ACCENTS = re.compile(r"[\u0300-\u036f]")


@dataclass(frozen=True, slots=True)
class Cell:
    value: Value
    format: str = "General"
    flaw: Cause | None = None
    """Matters only if the cell turns out to be needed."""


@dataclass(frozen=True)
class Row:
    number: int
    cells: dict[int, Cell]
    """The filled ones, by column from 0."""
    width: int = 0
    """In a text file, how many fields it has."""

    def name_of(self, column: int) -> str:
        first, second = divmod(column, 26)
        return f"{chr(ord('A') + first - 1) if first else ''}{chr(ord('A') + second)}{self.number}"


@dataclass(frozen=True)
class Sheet:
    rows: Iterable[Row]
    """Without the empty ones. They may be read as they are asked for, and so only once."""
    name: str = ""
    counted_by: Literal["cell", "line", "entry"] = "cell"
    roles: Sequence[ColumnRole] = ()
    """Of a format that has no header, and gives its keys by place."""


class Unfit(Exception):
    def __init__(
        self,
        cause: Cause,
        cell: str | None = None,
        found: str = "",
        limit: int | None = None,
        readings: Readings | None = None,
    ):
        quoted = re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", found[: 2 * LONGEST_QUOTE])
        quoted = quoted if len(quoted) <= LONGEST_QUOTE else quoted[:LONGEST_QUOTE] + "…"
        self.fault = ImportFault(cause=cause, cell=cell, found=quoted, limit=limit, readings=readings)


def row_of(number: int, texts: Iterable[str], width: int = 0) -> Row:
    return Row(number, {column: Cell(text) for column, text in enumerate(map(tidy, texts)) if text}, width)


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")).strip(_BLANKS)


@lru_cache(1024)
def folded(text: str) -> str:
    """SÜRE, Süre and sure are one word, and so are AÇIKLAMA and Açıklama."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).replace("ı", "i").lower()


def words_of(text: str) -> str:
    """`dogruCevap`, `DOĞRU_CEVAP` and `Doğru cevap:` are the same two words."""
    parted = re.sub(r"(?<=[a-zçğıöşü]{2})(?=[A-ZÇĞİÖŞÜ])", " ", text).replace("#", " no ")
    return " ".join(re.findall(r"[a-z]+|[0-9]+", folded(parted)))
