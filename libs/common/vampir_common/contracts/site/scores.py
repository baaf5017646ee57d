"""The bodies of the HTTP API for leaderboards, replays and Life Tokens, under /api/site."""

from typing import Annotated

from pydantic import Field

from vampir_common.contracts.base import Frozen, Id, Millis
from vampir_common.contracts.http import Short
from vampir_common.contracts.run.scores import Score
from vampir_common.contracts.site.http import Person

ALL_TIME = "all"
BOARD_PAGE = 25
MOST_GRANTED = 100


class BoardRow(Frozen):
    rank: int | None
    """Equal scores share one. None for the caller's own best while it is on no board."""
    player: Id
    """DELETE /admin/scores/{game}/{player}/{run} removes the entry from every board."""
    run: Id
    person: Person | None
    guest: str | None
    """The name of a player with no account, unless an account has taken it since."""
    score: Score
    at: Millis
    replay: bool
    """Whether GET /replays/{run} has it."""


class Board(Frozen):
    """GET /boards/{game}/{board}?after= with `all` or `week`. An admin may name a week, as `2027-W05`."""

    board: str
    """`all`, or an ISO week in UTC."""
    players: int
    rows: list[BoardRow]
    next: str | None
    own: BoardRow | None
    may_name: bool
    """Whether the caller can appear under a name of their choice."""


class GuestName(Frozen):
    """PUT /guest-name"""

    name: Short


class BoardWeek(Frozen):
    week: str
    players: int


class BoardWeeks(Frozen):
    """GET /admin/weeks/{game}?after= lists this week and those with scores, the newest first."""

    weeks: list[BoardWeek]
    next: str | None


class ReplayPart(Frozen):
    """GET /replays/{run}/{id} is a list of frames, one a tick. The first is whole."""

    id: Id
    wave: int


class Replay(Frozen):
    """GET /replays/{run}"""

    entry: BoardRow
    parts: list[ReplayPart]


class Quest(Frozen):
    id: Id
    done: bool


class Wallet(Frozen):
    """GET /tokens"""

    tokens: int
    quests: list[Quest]


class NewRevival(Frozen):
    """POST /revivals answers `Wallet`. After no answer, send the same receipt again."""

    run: Id
    receipt: Id


class TokenGrant(Frozen):
    """POST /admin/users/{account}/tokens answers that account's `Wallet`. A receipt applies once."""

    receipt: Id
    tokens: Annotated[int, Field(ge=1, le=MOST_GRANTED, strict=True)]
