"""CSV files that Excel opens with a double click."""

import csv
import io
import re
from collections.abc import Iterable, Mapping

from vampir_common import names
from vampir_common.contracts.room.views import MemberRow
from vampir_common.contracts.standings import Standings
from vampir_common.games.registry import Registry
from vampir_common.languages import CSV_SEPARATORS, Language

_GUESTS = {
    "tr": ["İsim", "Grup", "Çıkarıldı"],
    "en": ["Name", "Group", "Removed"],
    "de": ["Name", "Gruppe", "Entfernt"],
}
_SEAT = {"tr": ["Sıra", "İsim"], "en": ["Rank", "Name"], "de": ["Platz", "Name"]}
_POINTS = {"tr": ["Puan", "Son oyun"], "en": ["Points", "Last game"], "de": ["Punkte", "Letztes Spiel"]}
_MERIT = {"tr": ["Genel", "Son oyun"], "en": ["Overall", "Last game"], "de": ["Gesamt", "Letztes Spiel"]}
_BONUS = {"tr": "Ek puan", "en": "Bonus", "de": "Bonus"}
_MONTHS = (
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|oca|şub|nis|haz|tem|ağu|eyl|eki|kas|ara|mär|mai|okt|dez"
)
_NOT_READ_AS_TEXT = re.compile(
    rf"(?!#\d+$)[\W\d_]|(true|false|wahr|falsch|doğru|yanl[ıi]ş)$|({_MONTHS})[^\W\d]*\W*\d[\W\d]*$",
    re.IGNORECASE,
)


def standings_sheet(games: Registry, standings: Standings, language: Language) -> bytes:
    """The board's columns. Unless a point is a win, each kind of game has its own, beside what ranks."""
    in_wins = standings["in_wins"]
    kinds = [] if in_wins else standings["kinds"]
    apart = [games[kind].titles[language] for kind in kinds]
    totals = (_POINTS if in_wins else _MERIT)[language]
    # Only a weight or a bonus adds the columns that make up the total.
    adjusted = standings["bonuses"] or any(game["weight"] != 1 for game in standings["played"])
    played = standings["played"] if adjusted else []
    parts = [
        f"{games[one['kind']].titles[language]} ({n}) ×{one['weight']:g}" for n, one in enumerate(played, 1)
    ]
    parts += [_BONUS[language]] if adjusted else []
    rows = (
        [row["rank"], row["name"], *(row["by_game"].get(kind, "") for kind in kinds)]
        + ([row["points"], row["gained"]] if in_wins else [row["merit"], row["gained_merit"]])
        + [row["shares"][one["game"]]["counted"] if one["game"] in row["shares"] else "" for one in played]
        + ([row["bonus"]] if adjusted else [])
        for row in standings["rows"]
    )
    return _sheet([[*_SEAT[language], *apart, *totals, *parts], *rows], language)


def guests_sheet(members: Iterable[MemberRow], seats: Mapping[str, str], language: Language) -> bytes:
    rows = [
        (
            one.get("alias", one["name"]),
            "" if one["seat"] == one["id"] else seats.get(one["seat"] or "", ""),
            int(one["kicked"]),
        )
        for one in members
    ]
    return _sheet([_GUESTS[language], *sorted(rows, key=lambda row: names.alphabetical(row[0]))], language)


def _sheet(rows: Iterable[Iterable[object]], language: Language) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=CSV_SEPARATORS[language]).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """An apostrophe keeps `=1+1`, `007` and `Mart 3` from becoming a formula, a number and a date."""
    return f"'{cell}" if isinstance(cell, str) and _NOT_READ_AS_TEXT.match(cell) else cell
