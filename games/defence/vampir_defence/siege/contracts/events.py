from typing import Literal

from vampir_common.contracts.base import Event, Frozen, MemberId, Millis
from vampir_common.contracts.room.tables import RunsPlanned, TableEvent, TableId
from vampir_defence.siege.contracts.terms import SiegeRules


class SiegeConfigured(Event):
    type: Literal["siege_configured"] = "siege_configured"
    rules: SiegeRules


class SiegeBegun(Event):
    type: Literal["siege_begun"] = "siege_begun"
    rules: SiegeRules
    seed: int


class WaveCalled(Event):
    type: Literal["wave_called"] = "wave_called"
    wave: int


class Status(Frozen):
    """Of a table's run. One that the arena has yet to make has no seats."""

    seats: int = 0
    cleared: int = 0
    score: int = 0
    lives: int = 0
    falls: int = 0
    enemies: int = 0
    bosses: int = 0
    danger: int = 0


class TablesReported(Event):
    type: Literal["tables_reported"] = "tables_reported"
    changed: dict[TableId, Status]


class TableFeatured(Event):
    type: Literal["table_featured"] = "table_featured"
    table: TableId
    at: Millis


class TableLed(Event):
    """It is alone in front as a wave ends, and was not the last to be."""

    type: Literal["table_led"] = "table_led"
    table: TableId
    name: str
    wave: int
    score: int


class TableResult(Frozen):
    table: TableId
    name: str
    rank: int
    score: int
    falls: int
    lives_lost: int | None
    """None if the host did not wait for the last report, in which case no guest has a result."""


class GuestResult(Frozen):
    """At the table where they finished."""

    member: MemberId
    name: str
    table: TableId
    damage: int
    kills: int
    built: int


class SiegeDecided(Event):
    type: Literal["siege_decided"] = "siege_decided"
    waves: int
    players: int
    tables: list[TableResult]
    """The best first."""
    guests: list[GuestResult]


SiegeEvent = (
    SiegeConfigured
    | SiegeBegun
    | WaveCalled
    | TablesReported
    | TableFeatured
    | TableLed
    | SiegeDecided
    | TableEvent
    | RunsPlanned
)
