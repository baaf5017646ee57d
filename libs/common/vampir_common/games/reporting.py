"""How a finished game becomes a section of the evening's report."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar, get_args

from vampir_common import names
from vampir_common.contracts.base import Event, MemberId, SeatId
from vampir_common.contracts.report import (
    ReportCell,
    ReportColumn,
    ReportFact,
    ReportFormat,
    ReportSection,
    ReportTable,
)
from vampir_common.contracts.room.events import GameFinished
from vampir_common.languages import Language
from vampir_common.ranks import ranks

E = TypeVar("E", bound=Event)

MOST_LISTED = 8


@dataclass(frozen=True)
class Played:
    before: Sequence[Event]
    """The latest event of each type from before its start, such as its settings."""
    events: Sequence[Event]
    """From its start until the room is back in its lobby, so with whatever was put right after its end."""
    finished: GameFinished
    names: Mapping[MemberId | SeatId, str]
    """The public names of today. A name in an event may have been hidden since."""
    groups: Mapping[MemberId, SeatId]
    """Where each member sat at its end, if the room played in groups."""
    workplace: bool
    """The room has chosen the workplace wording."""

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def name(self, seat: SeatId) -> str:
        return self.names.get(seat, "#")

    def table_name(self, id: str, name: str) -> str:
        """A table that a game made up is no seat of the room's, and no guest named it."""
        return self.names.get(id, name)

    def group_name(self, member: MemberId) -> str | None:
        return self.name(self.groups[member]) if member in self.groups else None

    def ranks(self) -> dict[SeatId, int]:
        """The best first. Merit comes before points, since lasting longer may count for more."""
        ranked = ranks({seat: (one.merit or 0, one.points) for seat, one in self.finished.scores.items()})
        return dict(sorted(ranked.items(), key=lambda one: (one[1], self.order(one[0]))))

    def order(self, seat: SeatId) -> tuple[str, str]:
        return names.alphabetical(self.name(seat))


Texts = Mapping[str, Sequence[str]]
"""Each text in every language, in the order of `Language`."""


@dataclass(frozen=True)
class Reporter:
    section: Callable[[Played, Language], ReportSection | None]
    """Pure, and run in a worker process. The section's title follows the game's own, and may be empty.

    None if there is nothing to tell, as of a game that was ended before any play.
    """
    awards: Texts = field(default_factory=dict)
    """The title of each kind of feat."""


class Words:
    """A report's parts, with their titles in one language."""

    def __init__(self, texts: Texts, language: Language) -> None:
        place = get_args(Language).index(language)
        self._texts = {key: text[place] for key, text in {**_SHARED, **texts}.items()}

    def __getitem__(self, key: str) -> str:
        return self._texts[key]

    def fact(self, key: str, value: ReportCell, format: ReportFormat = "number") -> ReportFact:
        return ReportFact(label=self[key], value=value, format="text" if isinstance(value, str) else format)

    def yes_or_no(self, truth: bool) -> str:
        return self["yes" if truth else "no"]

    def table(self, key: str, rows: list[list[ReportCell]], /, **formats: ReportFormat) -> ReportTable:
        """Without the columns that have nothing in them. The report leaves out a table with no rows."""
        columns = [ReportColumn(title=self[title], format=format) for title, format in formats.items()]
        kept = [
            at for at in range(len(columns)) if not rows or any(row[at] not in (None, "") for row in rows)
        ]
        if len(kept) < len(columns):
            columns, rows = [columns[at] for at in kept], [[row[at] for at in kept] for row in rows]
        return ReportTable(title=self[key], columns=columns, rows=rows)


_SHARED: Texts = {
    "rank": ("Sıra", "Rank", "Platz"),
    "name": ("İsim", "Name", "Name"),
    "group": ("Masa", "Table", "Tisch"),
    "groups": ("Masalar", "Tables", "Tische"),
    "points": ("Puan", "Points", "Punkte"),
    "players": ("Oyuncular", "Players", "Mitspielende"),
    "winner": ("Kazanan", "Winner", "Sieg"),
    "yes": ("Evet", "Yes", "Ja"),
    "no": ("Hayır", "No", "Nein"),
}


def scores_only(played: Played, language: Language) -> ReportSection | None:
    """For a game with no reporter of its own."""
    if not played.finished.played:
        return None
    words, scores = Words({}, language), played.finished.scores
    seats = sorted(scores, key=lambda seat: (-scores[seat].points, played.order(seat)))
    rows: list[list[ReportCell]] = [[played.name(seat), scores[seat].points] for seat in seats]
    table = words.table("players", rows, name="text", points="number")
    return ReportSection(title="", facts=[words.fact("players", len(rows))], charts=[], tables=[table])


def listed(winners: Sequence[str]) -> str:
    """A whole team may share a first place."""
    more = len(winners) - MOST_LISTED
    return ", ".join(winners[:MOST_LISTED]) + (f" +{more}" if more > 0 else "")
