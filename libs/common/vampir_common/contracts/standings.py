from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId, SeatId
from vampir_common.contracts.room.evening import Award, Bonus, Named


class Share(TypedDict):
    """A seat's part in one game. A table's, in a game of individuals, is the mean of its guests'."""

    points: int
    """In the game's own unit."""
    merit: int
    """0 to 100."""
    counted: int
    """`merit` times the game's weight, rounded."""


class Standing(TypedDict):
    id: SeatId
    name: str
    rank: int
    """By `merit`; or, if the standings are `in_wins`, by wins first. Equals share a rank."""
    place: int | None
    """The rank in the ceremony, which passes over kicked guests. None for those."""
    games: int
    """Those that the seat played."""
    merit: int
    """The total: what each of `shares` counted, and `bonus`."""
    shares: dict[GameId, Share]
    bonus: int
    by_game: dict[str, int]
    """The points won in each kind of game that the seat has played."""
    points: int
    """Its entry in `by_game` for the last kind played. Points of different kinds are never added."""
    gained: int
    """Points, in the last game."""
    gained_merit: int
    members: list[Named]
    """A table's guests, when it last scored. Empty for an individual."""


class PlayedGame(TypedDict):
    game: GameId
    kind: str
    weight: float


class Standings(TypedDict):
    """A room's points from its first game to `game`, with the weights as they are now."""

    game: GameId
    """Empty before any has finished."""
    games: int
    """One that was ended before any play does not count."""
    played: list[PlayedGame]
    """Those games, in order."""
    kinds: list[str]
    """The kinds of game played, in the order of their first."""
    in_wins: bool
    """A point is a win in every game, each counts once and there is no bonus, so screens show `points`."""
    rows: list[Standing]
    """In an evening of tables, a guest's points go to their table."""
    seats: int
    """How many rows there are, also when only some were asked for."""
    bonuses: list[Bonus]
    """Those given before any later game finished, the oldest first."""
    awards: list[Award]
    revision: int
    """As in the room's view, under `evening`."""
