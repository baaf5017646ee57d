"""What can happen in a game that each table plays by itself. Such a game lists these among its events."""

from typing import Literal

from pydantic import JsonValue

from vampir_common.contracts.base import Event, GameId, Id, MemberId

TableId = Id
"""A group's seat, or in a room of individuals a team that lasts one game."""


class TableOpened(Event):
    type: Literal["table_opened"] = "table_opened"
    table: TableId
    name: str = ""
    """A team's. A group has its own."""


class GuestSeated(Event):
    type: Literal["guest_seated"] = "guest_seated"
    member: MemberId
    table: TableId | None


TableEvent = TableOpened | GuestSeated


class RunsPlanned(Event):
    """All that the arena needs to conduct a game's runs. It works from a room's latest alone."""

    type: Literal["runs_planned"] = "runs_planned"
    game: GameId
    kind: str
    state: Literal["playing", "paused", "ending", "over"]
    """While `ending` the room waits for a last report. Once `over` it wants none."""
    seats: dict[Id, int]
    """How many each run has."""
    terms: dict[str, JsonValue]
    """For the game's `Conducting`."""
