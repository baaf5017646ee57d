"""The ways in which a question file can be read. Free of pydantic, so that the command starts quickly."""

from typing import Literal

KeyReading = Literal["places", "texts"]
"""How a file gives its correct answers: whether `2` is the second answer, or the one that reads 2."""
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
