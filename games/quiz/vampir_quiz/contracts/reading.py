"""The ways in which a question file can be read. Free of pydantic, so that the command starts quickly."""

from typing import Literal

KeyReading = Literal["places", "texts", "from_zero"]
"""Whether a correct answer of `2` is the second answer, the one that reads 2, or the third."""
ColumnRole = Literal[
    "skip",
    "question",
    "option",
    "correct",
    "wrong",
    "options",
    "kind",
    "seconds",
    "base",
    "explanation",
    "keep_order",
    "passage",
    "picture",
]
"""Beside `wrong` columns, `correct` holds the right answer itself. `options` is all of them in one cell."""
Encoding = Literal[
    "utf-8",
    "utf-16",
    "cp1254",
    "mac-turkish",
    "cp857",
    "cp1252",
    "mac-roman",
    "cp1250",
    "cp1251",
    "koi8-r",
    "cp1253",
    "cp1256",
]
"""Those that a host can name for a text file. More are detected."""
