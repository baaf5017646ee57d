"""The words of an evening: weights, bonus points, feats and the awards drawn from them, and the ceremony."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field, StringConstraints
from typing_extensions import TypedDict

from vampir_common.contracts.base import Frozen, Id, MemberId, Millis, SeatId

HEAVIEST = 5
LARGEST_BONUS = 1000
LONGEST_REASON = 60
MOST_BONUSES = 500

Weight = Annotated[float, Field(ge=0, le=HEAVIEST, multiple_of=0.5)]
"""How many times a game counts. 0 makes it a warm-up."""
StepId = Annotated[str, StringConstraints(max_length=140)]
"""`opening`, `award:<game>:<feat>`, `third`, `second`, `drumroll`, `champion` or `everyone`."""


class Feat(Frozen):
    """Something that a member or a seat did in a game. A game lists everyone's, and awards go to the best."""

    kind: str
    """The game's web manifest has its words and its picture."""
    by: MemberId | SeatId
    measure: int
    tally: Literal["sum", "most", "least"] = "sum"
    """Over an evening, measures add up and the highest wins; or the single highest or lowest does."""


class Named(TypedDict):
    id: str
    name: str


class Award(TypedDict):
    game: str
    """The kind of game."""
    feat: str
    measure: int
    winners: list[Named]


class Bonus(TypedDict):
    id: Id
    to: Named
    points: int
    reason: str
    at: Millis


class EveningView(TypedDict):
    revision: int
    """Ask for the room's standings again when it changes."""
    next_weight: float
    """Of the game that is running, or else of the next."""
    scored: bool
    """A game or a bonus has put someone on the board."""
    last_bonus: NotRequired[Bonus]


class Place(TypedDict):
    """A step of the podium. Equals share it."""

    rank: int
    seats: list[Named]
    total: int
    merit: NotRequired[int]
    """If `total` counts wins and another place has as many: what parted them."""
    members: list[Named]
    """Of the champion, if that is one table."""


class CeremonyStep(TypedDict):
    id: StepId
    award: NotRequired[Award]
    place: NotRequired[Place]


class Ceremony(TypedDict):
    steps: list[CeremonyStep]
    """Those revealed so far. The last is on the stage."""
    since: Millis
    """When it was cued, on the server's clock."""
