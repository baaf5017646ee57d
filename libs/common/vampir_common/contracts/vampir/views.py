"""What screens are told of a game of Vampir Köylü."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId, MemberId, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.views import Named
from vampir_common.contracts.vampir.terms import Deck, DeckRole, Finding, Phase, Role, Ruling, Setup, Team


class House(TypedDict):
    """A playing seat as the whole room knows it."""

    id: SeatId
    name: str
    alive: bool
    role: NotRequired[Role]
    jester_won: NotRequired[Literal[True]]


class PhaseView(TypedDict):
    id: int
    name: Phase
    round: int
    accused: NotRequired[Named]
    shooter: NotRequired[Named]
    ties: NotRequired[int]


class Tally(TypedDict):
    hang: int
    spare: int
    abstain: int


class News(TypedDict):
    """Something that happened in public."""

    index: int
    round: int
    phase: int
    """The id of the phase that announces it."""
    kind: Literal["dawn", "shot", "removal", "reveal", "cancelled", Ruling]
    seats: list[House]
    """Those it befell. Empty for a dawn with no death and for a shot not fired."""
    shooter: NotRequired[Named]
    tally: NotRequired[Tally]


class Final(TypedDict):
    game: GameId
    winner: Team | None
    """None when the game was ended early."""
    jesters: list[Named]


class Note(TypedDict):
    """A private line in a seat's history: what it found at night, or that it turned."""

    round: int
    target: Named | None
    finding: Literal[Finding, "turned"]


class Card(TypedDict):
    role: Role
    """As its holder knows it: a Fool's says `seer` until his role is public."""
    alive: bool
    notes: list[Note]
    points: NotRequired[int]


class Task(TypedDict):
    """What a seat is being asked. `night`, `shot` and `poll` choose from `targets`, less `barred`."""

    kind: Literal["ready", "night", "shot", "poll", "vote"]
    barred: list[SeatId]


class Rank(TypedDict):
    id: SeatId
    name: str
    votes: int


class Plan(TypedDict):
    """The next game, as it stands in the lobby."""

    setup: Setup
    recommended: Deck
    """For a full room."""
    deck: Deck
    """What would be dealt now."""
    refit: Deck | None
    """A deck that suits the seats present, when the chosen one does not."""
    problem: Refusal | None
    """Why the game cannot start yet."""


class VampirView(TypedDict, total=False):
    # Everyone
    phase: PhaseView
    deck: dict[DeckRole, int]
    """The roles in play. Fools are counted under `seer`."""
    news: dict[str, News]
    """The latest few."""
    final: Final

    # A playing seat
    card: Card
    task: Task
    targets: list[tuple[SeatId, str]]
    """Id and name, in Turkish alphabetical order."""
    choices: dict[MemberId, str]
    """A seat's id, a ballot, "pass" or "ready"."""

    # Vampires
    pack: list[Named]
    bites: dict[SeatId, str]
    """Each vampire seat's target tonight, or "pass"."""

    # The stage and the desk
    houses: dict[SeatId, House]
    votes: dict[SeatId, str]
    """Each seat's public choice: "ready", a ballot, or in a free vote a seat's id or "pass"."""
    ranking: list[Rank]
    """Today's closed free vote, most named first."""

    # The desk
    plan: Plan
    roles: dict[SeatId, Role]
    awaited: dict[MemberId, Literal[True]]
    tried: list[SeatId]
    """Seats already nominated today."""
    log: dict[str, News]

    # The desk and the vampires
    extra: Literal[True]
    """The vampires' extra time is running."""
