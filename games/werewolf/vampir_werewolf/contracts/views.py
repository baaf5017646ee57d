"""What screens are told of a game of Vampir Köylü."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId, MemberId, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.views import Named, RoomView
from vampir_werewolf.contracts.terms import (
    Ballot,
    Bar,
    Deck,
    DeckRole,
    Finding,
    Phase,
    Role,
    Roll,
    Ruling,
    Setup,
    Team,
)


class House(TypedDict):
    """A playing seat as the whole room knows it."""

    id: SeatId
    name: str
    alive: bool
    role: NotRequired[Role]
    jester_won: NotRequired[Literal[True]]
    weight: NotRequired[int]
    """How often its ballot counts in a trial, if more than once."""


class PhaseView(TypedDict):
    id: int
    name: Phase
    round: int
    accused: NotRequired[Named]
    shooter: NotRequired[Named]
    ties: NotRequired[int]
    classic: NotRequired[Literal[True]]
    """This game's nights are played with closed eyes."""
    truce: NotRequired[Literal[True]]
    """A first night on which nobody is attacked."""
    autopilot: NotRequired[Literal[True]]
    by_lot: NotRequired[Literal[True]]
    """The accused was drawn among those named equally often."""


class Tally(TypedDict):
    hang: int
    spare: int
    abstain: int


NewsKind = Literal[
    "dawn", "shot", "grief", "removal", "reveal", "declared", "cancelled", "no_trial", "arrival", Ruling
]


class News(TypedDict):
    """Something that happened in public."""

    index: int
    round: int
    phase: int
    """The id of the phase that announces it."""
    kind: NewsKind
    seats: list[House]
    """Those it befell. Empty for a dawn with no death and for a shot not fired."""
    shooter: NotRequired[Named]
    tally: NotRequired[Tally]


class Oracle(Named):
    """A player, and how many of their suspects were vampires."""

    hits: int
    guesses: int


class Final(TypedDict):
    game: GameId
    winner: Team | None
    """None when the game was ended early."""
    jesters: list[Named]
    victors: NotRequired[list[House]]
    """The winners, where they are no whole team: lovers and their Cupids, or Killers."""
    loners: NotRequired[list[House]]
    """Those besides the Jesters who score only by a rule of their own."""
    scorers: list[SeatId]
    oracles: list[Oracle]
    """The best guessers, at night and among the dead, best first."""


class Guessing(TypedDict):
    """Whom a dead player suspects this round."""

    seats: list[Named]
    most: int


Tidings = Literal[Finding, "turned", "lover", "entranced"]


class Note(TypedDict):
    """A private line in a seat's history: what it found at night, or what befell it."""

    round: int
    target: Named | None
    finding: Tidings
    second: NotRequired[Named]
    """The other of a pair."""
    seen: NotRequired[list[Named]]
    """With `visitors` and `visited`."""


class Card(TypedDict):
    role: Role
    """As its holder knows it: a Fool's says `seer` until his role is public."""
    alive: bool
    notes: list[Note]
    allies: NotRequired[list[Named]]
    """Whom the role knows from the deal: a Mason's fellows, or a servant's vampires."""
    bound_to: NotRequired[Named]
    """Whom an Orphan or an Avenger picked."""
    sign: NotRequired[str]
    """In a classic game, the letter by which this seat is called."""
    revealed: NotRequired[Literal[True]]
    """The room has been told this role."""
    won: NotRequired[Literal[True]]
    """A hanged Jester, while the others play on."""
    points: NotRequired[int]


class Task(TypedDict):
    """What a seat is being asked. `night`, `shot` and `poll` choose from a `roll`, less `barred`."""

    kind: Literal["ready", "night", "shot", "poll", "vote"]
    roll: NotRequired[Roll]
    """`living` is the view's `village` less its `dead`, and `prey` is those less the `pack`."""
    unread: NotRequired[list[SeatId]]
    """With that roll: the dead who may be named."""
    barred: list[SeatId]
    reasons: NotRequired[dict[SeatId, Bar]]
    """Why they are barred, for a role with a rule of its own on that."""
    pair: NotRequired[Literal[True]]
    """Two seats are named at once. The choice is their ids joined by `+`."""
    options: NotRequired[list[str]]
    """What may be picked in place of a seat: a Witch's `cure`."""
    spent: NotRequired[Literal[True]]
    """No seat may be named, but only one of `options`."""


class Declaring(TypedDict):
    """A seat may make its role public now."""

    backers: list[MemberId]
    needed: int


class Pausing(TypedDict):
    """On autopilot, while guests may call a pause."""

    by: NotRequired[Named]
    idle: NotRequired[Literal[True]]
    """The game paused itself, since nobody has voted for two days."""
    resumable: bool
    """It is paused, and any player may go on."""


class Rank(TypedDict):
    id: SeatId
    name: str
    votes: int


class Result(TypedDict):
    target: Named
    finding: Finding | None
    """None when the asker was blocked or killed: they are shown that there is no result, never why."""
    second: NotRequired[Named]
    seen: NotRequired[list[Named]]


class Call(TypedDict):
    """One step of a classic night. The target comes from `rolls[roll]`, less `barred`."""

    id: str
    role: Role
    """As it is called aloud: a Fool is called as a Seer."""
    sign: str | None
    seats: list[SeatId]
    pretend: Literal["dead", "blocked", "killed", "idle"] | None
    """`dead`, `idle` (nobody to pick): call, wait, record nothing. `blocked`, `killed`: go on, in vain."""
    roll: Roll
    barred: list[SeatId]
    pair: NotRequired[Literal[True]]
    options: NotRequired[list[str]]
    spent: NotRequired[Literal[True]]
    pick: str | None
    locked: bool
    asks: NotRequired[Literal["now", "last"]]
    """It gets a result: at once, or in a deck beyond the rulebook's, only when every call has its pick."""
    result: Result | None


class Tipping(TypedDict):
    """The edits that would end the game at once."""

    removals: list[SeatId]
    new_vampire: bool


class Plan(TypedDict):
    """The next game, as it stands in the lobby."""

    setup: Setup
    recommended: Deck
    """For a full room, or for the groups expected."""
    deck: Deck
    """What would be dealt now."""
    refit: Deck | None
    """A deck that suits the seats present, when the chosen one does not."""
    problem: Refusal | None
    """Why the game cannot start yet."""


class PlayView(RoomView, total=False):
    """All that one viewer may know of a game, be it the room's or one table's."""

    # Everyone
    deck: dict[DeckRole, int]
    """The roles dealt at the start. Fools are counted under `seer`."""
    news: dict[str, News]
    """The latest few."""
    final: Final
    village: list[tuple[SeatId, str]]
    """Every seat in play, dead or alive, in Turkish alphabetical order. Other lists are drawn from it."""
    dead: dict[SeatId, Literal[True]]
    pausing: Pausing
    declarable: Literal[True]
    """By the deck, some seat may yet declare itself in this discussion. So every living phone offers it."""

    # A playing seat
    card: Card
    task: Task
    choices: dict[MemberId, str]
    """A seat's id, a ballot, "pass" or "ready", for each member who has chosen."""
    decision: str
    """A group's choice as it stands. A split group passes or abstains."""
    night_suspect: str
    """Whom this member has named tonight, having no pick to make, or "pass"."""
    voided: Named
    """The seat that this member had named, until it died or was revealed."""
    entranced: Literal[True]
    """The seat has no vote today."""
    declaring: Declaring

    # The dead
    hunch: Guessing

    # Vampires
    pack: list[Named]
    bites: dict[SeatId, str]
    """Each vampire seat's target tonight, or "pass"."""

    # The stage and the desk
    houses: dict[SeatId, House]
    votes: dict[SeatId, str]
    """Each seat's public choice: "ready", a ballot, or in a free vote a seat's id or "pass".

    A group shows only "voted" until the verdict.
    """
    tied_votes: dict[SeatId, Ballot]
    """In a revote: the ballots that tied."""
    ranking: list[Rank]
    """Today's closed free vote, most named first."""

    # The desk. While the host plays: no calls, rolls, tipping, roles or voteless, and nobody awaited at night
    plan: Plan
    setup: Setup
    """The running game's."""
    calls: list[Call]
    rolls: dict[Roll, list[SeatId]]
    tipping: Tipping
    roles: dict[SeatId, Role]
    voteless: list[SeatId]
    """The entranced. They are in `awaited` all the same, which a host who plays sees."""
    awaited: dict[MemberId, Literal[True]]
    extra_due: Literal[True]
    """Closing this night starts its extra time, whatever the vampires pick."""
    tried: list[SeatId]
    """Seats already nominated today."""
    log: dict[str, News]

    # The desk and the vampires
    extra: Literal[True]
    """The vampires' extra time is running."""


class View(PlayView, total=False):
    phase: PhaseView
