"""All that fights for the players: towers, heroes and what they summon."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from vampir_defence.contracts.saves import Account, Tally
from vampir_defence.contracts.terms import BookId, Cell, Point, PowerId, Priority

if TYPE_CHECKING:
    from vampir_defence.contracts.terms import PerkId
    from vampir_defence.rules.content import Creature, HeroKind, TowerClass
    from vampir_defence.rules.kit import Kit
    from vampir_defence.rules.terrain import Cover


@dataclass(slots=True, eq=False, kw_only=True)
class Unit:
    id: int
    player: Player
    tally: Tally
    kit: Kit
    x: int
    y: int
    priority: Priority = "first"

    # `auras.refit` derives these from the kit, the books, the perks and the neighbours.
    might: int = 1000
    """Thousandths. All its damage is multiplied by it."""
    blow: int = 0
    period: int = 1
    """Between two attacks, in hundredths of a millisecond."""
    quickness: int = 100
    """Percent of the usual pace at which its cooldowns run."""
    range: int = 0
    cover: Cover = ()
    blind: int = 0
    blessed: bool = False
    silenced: bool = False

    wait: int = 0
    attacked_at: int = 0
    walked_at: int = -1000
    silenced_until: int = 0
    warded_until: int = 0
    rallies: dict[tuple[str, str], tuple[int, int]] = field(default_factory=dict)
    """By what each raises and its cause: a percentage, and when it ends."""
    counters: dict[str, int] = field(default_factory=dict)
    """What its effects keep, until the field is clear."""
    takings: int = 0
    """The gold that it has made in this wave."""
    minions: list[Minion] = field(default_factory=list)


@dataclass(slots=True, eq=False, kw_only=True)
class Tower(Unit):
    kind: TowerClass
    cell: Cell
    tiers: list[int]
    books: dict[BookId, int]
    investment: int


@dataclass(slots=True, eq=False, kw_only=True)
class Hero(Unit):
    kind: HeroKind
    experience: int
    level: int
    talents: list[int]
    way: list[Point] = field(default_factory=list)
    """The points still to walk through, the next one last."""
    carry: int = 0
    """What rounding has taken from its last steps."""
    ready_at: int = 0


@dataclass(slots=True, eq=False, kw_only=True)
class Minion(Unit):
    kind: Creature
    master: Unit
    until: int
    guard: int
    """The blows that it can still take while it blocks the road."""


@dataclass(slots=True, eq=False)
class Player:
    index: int
    classes: list[str]
    perks: dict[PerkId, int]
    """What the ranks of each add up to."""
    account: Account
    bag: dict[PowerId, int]
    tallies: dict[str, Tally]
    hero: Hero = field(init=False)
    present: bool = True
    left: bool = False
    """Has given up, in an arena."""
    ready: bool = False
    built: int = 0
    abilities: int = 0

    def tally(self, source: str) -> Tally:
        return self.tallies.setdefault(source, Tally())
