"""What screens are told of a siege. A battle itself comes over its run's socket."""

from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.tables import TableId
from vampir_common.contracts.room.views import Named, RoomView, RunSeat
from vampir_defence.siege.contracts.terms import SiegePhase, SiegeRules


class SiegePhaseView(TypedDict):
    id: int
    name: SiegePhase
    round: int
    """The wave, from 1. The room's clock runs to the next."""


class SiegeInfo(TypedDict):
    """The siege that is being played, or will be."""

    rules: SiegeRules
    waves: int
    hero: str
    classes: list[str]


class TableRank(Named):
    rank: int
    score: int
    falls: int


class OwnTable(TableRank):
    of: int
    """How many tables are ranked."""


class TableRow(TableRank):
    number: int
    """Never changes, so it orders equals."""
    run: str | None
    """None for the moment that the arena takes to make it."""
    guests: int
    cleared: int
    lives: int
    enemies: int
    bosses: int
    danger: int
    """How far along its road the leading enemy is, in percent."""


class SiegeView(RoomView, total=False):
    """All that one viewer may know."""

    # Everyone
    phase: SiegePhaseView
    siege: SiegeInfo
    game: GameId
    """In `final`: ask for the standings and the recap by this id."""
    podium: list[TableRank]
    """In `final`: up to ten, of those ranked third or better that have scored."""

    # A guest at a table
    team: OwnTable
    team_names: list[str]
    """By seat. Whoever has left keeps theirs."""
    run: RunSeat
    """Comes a moment after `team`, once the seat exists, and stays until the rematch."""

    # The stage and the desk
    leaders: list[TableRank]
    """The best ten. Phones that stand in for a TV get these, and neither of the next two."""
    tables: dict[TableId, TableRow]
    """About every two seconds."""
    featured: TableId
    """The table to show. It stays for 12 s at least."""

    # The desk, in the lobby
    tables_foreseen: int
    problem: Refusal
    """Why the siege cannot start yet."""
