from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId, SeatId


class Standing(TypedDict):
    id: SeatId
    name: str
    rank: int
    """By `merit`. Equals share a rank."""
    games: int
    """Those that the seat played."""
    merit: int
    """Each game adds 0 to 100, so that none outweighs another."""
    by_game: dict[str, int]
    """The points won in each kind of game that the seat has played."""
    points: int
    """Its entry in `by_game` for the last kind played. Points of different kinds are never added."""
    gained: int
    """Points, in the last game."""
    gained_merit: int


class Standings(TypedDict):
    """A room's points as they stood when `game` finished."""

    game: GameId
    games: int
    """One that was ended before any play does not count."""
    kinds: list[str]
    """The kinds of game played, in the order of their first."""
    rows: list[Standing]
