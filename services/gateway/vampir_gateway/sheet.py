"""Standings as a CSV file that Excel opens with a double click."""

import csv
import io
import re
from typing import Literal

from vampir_common.contracts.standings import Standings

_HEADINGS = {"tr": ["Sıra", "İsim", "Puan", "Son oyun"], "en": ["Rank", "Name", "Points", "Last game"]}
_SEPARATORS = {"tr": ";", "en": ","}

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|oca|şub|nis|haz|tem|ağu|eyl|eki|kas|ara"
_NOT_READ_AS_TEXT = re.compile(
    rf"[\W\d_]|(true|false|doğru|yanl[ıi]ş)$|({_MONTHS})[^\W\d]*\W*\d[\W\d]*$", re.IGNORECASE
)


def standings_sheet(standings: Standings, language: Literal["tr", "en"]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=_SEPARATORS[language])
    writer.writerow(_HEADINGS[language])
    writer.writerows(
        [row["rank"], _as_text(row["name"]), row["points"], row["gained"]] for row in standings["rows"]
    )
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """An apostrophe keeps `=1+1`, `007` and `Mart 3` from becoming a formula, a number and a date."""
    return f"'{name}" if _NOT_READ_AS_TEXT.match(name) else name
