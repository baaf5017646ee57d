"""A report, in its reader's language. Games fill in its sections; the workbook and the page know no game."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from vampir_common.contracts.base import Millis
from vampir_common.contracts.media import Picture
from vampir_common.contracts.room.terms import Branding

ReportCell = str | int | float | None
ReportFormat = Literal["text", "number", "decimal", "percent", "seconds", "marks"]
"""A percentage is a share of 1. Marks are a letter for each question: see `RIGHT` and its neighbours."""
RIGHT, PARTLY, WRONG, SILENT = "r", "p", "w", "-"


class ReportFact(TypedDict):
    label: str
    value: ReportCell
    format: ReportFormat
    authored: NotRequired[Literal[True]]
    """An author's text and no guest's, so the page may typeset it."""


class ReportColumn(TypedDict):
    title: str
    format: ReportFormat
    bar: NotRequired[Literal[True]]
    """The page draws its numbers as bars."""


class ReportTable(TypedDict):
    title: str
    columns: list[ReportColumn]
    rows: list[list[ReportCell]]
    note: NotRequired[str]
    only: NotRequired[Literal["workbook"]]
    """It is too long for a page, or the page has it as charts."""


class ReportBar(TypedDict):
    label: str
    count: int
    share: float
    right: bool


class ReportChart(TypedDict):
    """It is only on the page, so a table should say the same."""

    number: int
    kind: str
    title: str
    picture: Picture | None
    facts: list[ReportFact]
    bars: list[ReportBar]
    authored: bool
    """Its bars' labels are, as its title always is."""


class ReportSection(TypedDict):
    game: NotRequired[str]
    """Its id, which the report adds."""
    title: str
    facts: list[ReportFact]
    charts: list[ReportChart]
    tables: list[ReportTable]


class Report(TypedDict):
    title: str
    branding: Branding
    at: Millis
    """When its first game began."""
    facts: list[ReportFact]
    evening: list[ReportTable]
    """The standings first."""
    games: list[ReportSection]
