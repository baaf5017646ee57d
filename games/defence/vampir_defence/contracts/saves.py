"""A run as it is stored. It is a format: a new field needs a default."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from vampir_common.contracts.base import Frozen, Id
from vampir_defence.contracts.terms import (
    LAST_WAVE,
    LOADOUT,
    BookId,
    Cell,
    DifficultyId,
    Earning,
    Mode,
    PerkId,
    Point,
    PowerId,
    Priority,
    Result,
    Spending,
)

Classes = Annotated[list[Id], Field(min_length=LOADOUT, max_length=LOADOUT)]


class Sandbox(Frozen):
    """A run with one ranks nothing."""

    gold: Annotated[int, Field(ge=0, le=10**9)] | None = None
    lives: Annotated[int, Field(ge=1, le=10**9)] | None = None
    first_wave: Annotated[int, Field(ge=1, le=LAST_WAVE)] = 1


class Loadout(Frozen):
    hero: Id
    classes: Classes
    perks: dict[PerkId, int] = Field(default_factory=dict)
    """Ranks in the knowledge tree."""


class Setup(Frozen):
    seed: int
    map: Id
    difficulty: DifficultyId
    loadouts: Annotated[list[Loadout], Field(min_length=1)]
    """One for each player. A siege's are all alike, and its players share the first one's hero."""
    mode: Mode = "solo"
    waves: int | None = None
    """Of a siege, in place of the difficulty's."""
    sandbox: Sandbox | None = None


@dataclass(slots=True)
class Tally:
    damage: int = 0
    """In hundredths, without overkill."""
    kills: int = 0


@dataclass(slots=True)
class Account:
    """Starting gold + earned - spent = gold."""

    start: int
    gold: int
    earned: dict[Earning, int] = field(default_factory=dict)
    spent: dict[Spending, int] = field(default_factory=dict)


@dataclass(slots=True)
class Record:
    """What the report and the achievements need of the whole run."""

    leaks_by_wave: dict[int, int] = field(default_factory=dict)
    """In lives."""
    leaks_by_enemy: dict[str, int] = field(default_factory=dict)
    bosses: dict[str, int] = field(default_factory=dict)
    """How many of each have fallen."""
    early_calls: int = 0
    chests: int = 0
    most_gold: int = 0
    most_legendary: int = 0
    most_books: int = 0
    lost_by_victory: int | None = None
    """The lives that had been lost when the goal was reached."""
    revived: bool = False
    """By a Cleric."""
    gave_up: bool = False
    tokens: list[str] = field(default_factory=list)
    """The receipts of the Life Tokens that it has used."""
    falls: int = 0
    """Of a siege's table, as is the next."""
    score: int = 0


class SavedTower(Frozen):
    id: int
    kind: str
    at: Cell
    tiers: list[int]
    books: dict[BookId, int]
    investment: int
    priority: Priority
    companions: list[tuple[str, int, int, int]]
    """Each one's kind, id and place."""


class SavedHero(Frozen):
    id: int
    at: Point
    goal: Point | None
    experience: int
    talents: list[int]
    priority: Priority
    steerer: int | None = None
    """In a siege."""


class SavedPlayer(Frozen):
    account: Account
    hero: SavedHero
    towers: list[SavedTower]
    bag: dict[PowerId, int]
    tallies: dict[str, Tally]
    """By class or hero, or `powers`."""
    present: bool = True
    left: bool = False
    ready: bool = False
    built: int = 0
    abilities: int = 0


class SavedTrap(Frozen):
    id: int
    player: int
    power: PowerId
    at: Point
    charges: int


class Save(Frozen):
    """Holds no enemy. From one made during a wave, that wave is played again."""

    setup: Setup
    tick: int
    chance: int
    next_id: int
    cleared: int
    lives: int
    result: Result
    endless: bool
    players: list[SavedPlayer]
    chests: dict[int, Point]
    traps: list[SavedTrap]
    record: Record
