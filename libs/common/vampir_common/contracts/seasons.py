"""The bodies of the seasons' API."""

from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from vampir_common import names
from vampir_common.contracts.base import Frozen, Id, Millis, RoomId

MOST_SEASONS = 50
"""Of one account."""
MOST_EVENINGS = 60
MOST_RESULTS = 10_000
"""Rows of all a season's evenings together. An evening that is in already may still grow."""
LONGEST_SEASON_NAME = 60
SEASON_PAGE = 100
WINNERS_POINTS = 100


def _fit_to_show(typed: str) -> str:
    name = names.tidy(typed)
    if not name or not name.replace("\u200d", "").isprintable():
        raise ValueError("A name must be visible.")
    return name


class SeasonForm(Frozen):
    name: Annotated[str, StringConstraints(max_length=LONGEST_SEASON_NAME), AfterValidator(_fit_to_show)]
    best: Annotated[int, Field(ge=1, le=MOST_EVENINGS)] | None = None
    """Only so many of a regular's evenings count."""


class SeasonCard(Frozen):
    """It is stored, so it is a format."""

    id: Id
    name: str
    best: int | None
    created_at: Millis
    rooms: list[RoomId] = Field(default_factory=list)
    link: str | None = None
    """The secret of its read-only page."""


class OwnEvening(Frozen):
    room: RoomId
    name: str
    at: Millis
    results: int
    aged: bool
    """Its room is gone, and its results stay as they were."""


class OwnSeason(Frozen):
    card: SeasonCard
    url: str | None
    evenings: list[OwnEvening]


class SeasonRow(Frozen):
    id: int
    name: str
    rank: int
    """By points, and then by wins."""
    points: int
    played: int
    wins: int
    evenings: list[int | None]
    """The points of each of the table's evenings. None where they did not play."""
    dropped: list[int]
    """The places in `evenings` that do not count."""


class SeasonTable(Frozen):
    name: str
    best: int | None
    evenings: list[Millis]
    """The dates of those with a result, the earliest first. A room's name is for its crew alone."""
    count: int
    """Of the rows on all pages."""
    rows: list[SeasonRow]


class Appearance(Frozen):
    room: RoomId
    name: str


class Regular(Frozen):
    id: int
    name: str
    signed_in: bool
    appearances: list[Appearance]


class Matching(Frozen):
    suggested: int
    suggestions: list[list[Regular]]
    """The first page of them. Each is a set of regulars who may be one."""
    count: int
    regulars: list[Regular]


class SomeRegulars(Frozen):
    regulars: Annotated[list[int], Field(min_length=2, max_length=MOST_EVENINGS)]


class RoomSeason(Frozen):
    name: str
    id: Id | None
    """Only for the season's owner."""


class PhoneToken(Frozen):
    token: Annotated[str, StringConstraints(min_length=16, max_length=128)]


class Recognition(Frozen):
    account: str | None
    """The name of the account that this guest is known by."""
    in_season: bool
    """The room is in one already. A host may also add it afterwards."""
