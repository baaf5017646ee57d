"""What both kinds of file are read into."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, time, timedelta

from vampir_quiz.contracts.sets import Cause, ImportFault, Readings

WIDEST = 64
"""Columns further right are not looked at."""
LONGEST_QUOTE = 40

Value = str | bool | int | float | date | time | timedelta

_BLANK_EDGES = re.compile(r"\A[\s\u200b\ufeff]+|(?<![\s\u200b\ufeff])[\s\u200b\ufeff]+\Z")


@dataclass(frozen=True)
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


def tidy(text: str) -> str:
    return _BLANK_EDGES.sub("", unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text)))


def folded(text: str) -> str:
    """SÜRE, Süre and sure are one word, and so are AÇIKLAMA and Açıklama."""
    letters = unicodedata.normalize("NFKD", text).replace("ı", "i")
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).lower()
