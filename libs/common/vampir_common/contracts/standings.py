from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId, SeatId


class Standing(TypedDict):
    id: SeatId
    name: str
    rank: int
    """Equal points share a rank."""
    points: int
    gained: int
    """In the last game."""


class Standings(TypedDict):
    """A room's points as they stood when `game` finished."""

    game: GameId
    games: int
    rows: list[Standing]
