"""The shape of the content, and what must hold across it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from functools import cached_property
from itertools import permutations
from typing import Annotated, Literal

from pydantic import Field

from vampir_defence.contracts.terms import WRITTEN_WAVES, BookId, Cell, DifficultyId, PerkId, PowerId
from vampir_defence.rules.data import Amount, Attack, Data, OrZero, Share, Span
from vampir_defence.rules.effects.base import Effect
from vampir_defence.rules.effects.every_kind import AnyEffect
from vampir_defence.rules.effects.skills import Skill
from vampir_defence.rules.effects.stats import Form
from vampir_defence.rules.powers import AnyPower
from vampir_defence.rules.terrain import Island, Terrain
from vampir_defence.rules.traits import Ability, AnyTrait, Trait

Three, Four = Field(min_length=3, max_length=3), Field(min_length=4, max_length=4)
Effects = tuple[AnyEffect, ...]
Style = Literal[
    "destroyer",
    "sharp",
    "control",
    "economy",
    "support",
    "gambler",
    "poison",
    "summoner",
    "rapid",
    "sustain",
    "shifter",
]
Measure = Literal[
    "maps_won",
    "gold_medals",
    "hard_wins",
    "nightmare_wins",
    "endless_waves",
    "legendary_towers",
    "books",
    "hero_level",
    "great_demons",
    "most_gold",
    "early_calls",
    "chests",
]


class Talent(Data):
    id: str
    effects: Annotated[Effects, Field(min_length=1)]


class Tier(Talent):
    cost: Amount

    @property
    def changes_form(self) -> bool:
        return any(isinstance(effect, Form) for effect in self.effects)


class Path(Data):
    id: str
    style: Style
    tiers: Annotated[tuple[Tier, ...], Four]


class TowerClass(Data):
    id: str
    cost: Amount
    attack: Attack
    effects: Effects
    paths: Annotated[tuple[Path, ...], Three]

    def __post_init__(self) -> None:
        _check_apart(self.id, ((a.tiers[:1], b.tiers) for a, b in permutations(self.paths, 2)))


class Branch(Data):
    id: str
    nodes: Annotated[tuple[Talent, ...], Four]


class HeroKind(Data):
    id: str
    speed: Amount
    learning: Amount
    """Percent of the usual experience."""
    attack: Attack
    effects: Effects
    ability: Skill
    branches: Annotated[tuple[Branch, ...], Three]

    def __post_init__(self) -> None:
        _check_apart(self.id, ((a.nodes, b.nodes) for a, b in permutations(self.branches, 2)))


class Creature(Data):
    id: str
    speed: OrZero
    lasts: OrZero = 0
    """A companion, which has none, stays for good."""
    holds: OrZero = 0
    """How many enemies it blocks at once, until they have beaten down its `guard`."""
    guard: OrZero = 0
    attack: Attack
    effects: Effects


class EnemyKind(Data):
    id: str
    health: Amount
    speed: Amount
    bounty: Amount
    lives: Amount = 1
    physical: OrZero = 0
    """Resistance, in percent, as is the next."""
    magic: OrZero = 0
    rank: Literal["normal", "mini_boss", "boss"] = "normal"
    stagger: OrZero = 0
    flying: bool = False
    camouflaged: bool = False
    undead: bool = False
    unslowable: bool = False
    traits: tuple[AnyTrait, ...] = ()

    def __post_init__(self) -> None:
        if (self.rank == "normal") == bool(self.stagger):
            raise ValueError(f"{self.id}: bosses and mini-bosses have a Stagger bar, and no others.")
        if not self.stagger and any(type(one).on_hurt is not Trait.on_hurt for one in self.traits):
            raise ValueError(f"{self.id}: only bosses and mini-bosses answer to being hurt.")

    @cached_property
    def abilities(self) -> list[Ability]:
        return [trait for trait in self.traits if isinstance(trait, Ability)]


class Map(Data):
    id: str
    health: Amount
    """Percent of the usual, for every enemy."""
    sight: Share = 100
    """Percent of the usual, for every range."""
    players: Amount = 1
    """More than one makes it an arena, with that many times the enemies."""
    islands: tuple[Island, ...] = ()
    """Each player's own ground, which their hero never leaves."""
    bosses: tuple[str, ...]
    """Their order after the written waves."""
    routes: tuple[tuple[tuple[Cell, ...], ...], ...]
    rows: tuple[Annotated[str, Field(pattern=r"^[.#TH~@]+$")], ...]
    waves: Annotated[
        tuple[tuple[tuple[str, Amount, Span], ...], ...],
        Field(min_length=WRITTEN_WAVES, max_length=WRITTEN_WAVES),
    ]
    """Each group is an enemy, how many, and the milliseconds between them."""

    def __post_init__(self) -> None:
        if len(self.terrain.starts) < self.players:
            raise ValueError(f"{self.id} has no start for the hero.")

    @cached_property
    def terrain(self) -> Terrain:
        return Terrain(self.rows, self.routes, self.islands)


class Difficulty(Data):
    id: DifficultyId
    waves: Amount
    lives: Amount
    gold: Amount
    health: Amount
    elite: Share
    """The chance of an elite wave."""
    cooldowns: Amount
    """Percent of the usual, for enemies' abilities."""
    points: Amount
    """Hero points for a map's first victory."""
    finale: tuple[tuple[str, Amount], ...] = ()
    """The bosses of its last wave, unless that is a written one."""


class Mutator(Data):
    id: str
    speed: int = 0
    health: int = 0
    count: OrZero = 0
    resistance: OrZero = 0
    regeneration: OrZero = 0
    hidden_every: OrZero = 0


class Template(Data):
    id: str
    ms: Span
    enemies: tuple[str, ...]
    groups: Amount
    budget: Amount = 100
    escort: str | None = None


class Book(Data):
    id: BookId
    percent: Amount


class Perk(Data):
    id: PerkId
    amount: Amount
    """Of each rank."""
    ranks: Amount
    cost: Amount
    needs: PerkId | None = None


class Achievement(Data):
    id: str
    measure: Measure
    at_least: Amount
    points: Amount


class Content(Data):
    classes: tuple[TowerClass, ...]
    heroes: tuple[HeroKind, ...]
    creatures: tuple[Creature, ...]
    enemies: tuple[EnemyKind, ...]
    maps: tuple[Map, ...]
    difficulties: tuple[Difficulty, ...]
    mutators: tuple[Mutator, ...]
    templates: tuple[Template, ...]
    powers: tuple[AnyPower, ...]
    books: tuple[Book, ...]
    perks: tuple[Perk, ...]
    achievements: tuple[Achievement, ...]

    def __post_init__(self) -> None:
        for field in fields(self):
            ids = [one.id for one in getattr(self, field.name)]
            if twice := [one for one in ids if ids.count(one) > 1]:
                raise ValueError(f"There are two {field.name} called {twice[0]}.")
        if unknown := {*self._enemies_named()} - set(self.enemy):
            raise ValueError(f"There is no enemy called {', '.join(sorted(unknown))}.")
        lists = [kind.effects for kind in self.classes]
        lists += [tier.effects for kind in self.classes for path in kind.paths for tier in path.tiers]
        named = {getattr(effect, "creature", None) for effects in lists for effect in effects}
        if unknown := {name for name in named if name and name not in self.creature}:
            raise ValueError(f"There is no creature called {', '.join(sorted(unknown))}.")

    def _enemies_named(self) -> Iterator[str]:
        for one in self.maps:
            yield from (*one.bosses, *(group[0] for wave in one.waves for group in wave))
        for template in self.templates:
            yield from (*template.enemies, *filter(None, [template.escort]))
        yield from (name for difficulty in self.difficulties for name, _ in difficulty.finale)
        yield from (trait.enemy for kind in self.enemies for trait in kind.traits if hasattr(trait, "enemy"))

    @cached_property
    def tower(self) -> dict[str, TowerClass]:
        return {one.id: one for one in self.classes}

    @cached_property
    def hero(self) -> dict[str, HeroKind]:
        return {one.id: one for one in self.heroes}

    @cached_property
    def creature(self) -> dict[str, Creature]:
        return {one.id: one for one in self.creatures}

    @cached_property
    def enemy(self) -> dict[str, EnemyKind]:
        return {one.id: one for one in self.enemies}

    @cached_property
    def map(self) -> dict[str, Map]:
        return {one.id: one for one in self.maps}

    @cached_property
    def campaign(self) -> list[Map]:
        return [one for one in self.maps if one.players == 1]

    @cached_property
    def difficulty(self) -> dict[DifficultyId, Difficulty]:
        return {one.id: one for one in self.difficulties}

    @cached_property
    def power(self) -> dict[PowerId, AnyPower]:
        return {one.id: one for one in self.powers}

    @cached_property
    def book(self) -> dict[BookId, Book]:
        return {one.id: one for one in self.books}

    @cached_property
    def perk(self) -> dict[PerkId, Perk]:
        return {one.id: one for one in self.perks}


def _check_apart(owner: str, pairs: Iterable[tuple[Sequence[Talent], Sequence[Talent]]]) -> None:
    """What can be had together must not replace each other, or one's text would stop being true."""

    def slots(steps: Sequence[Talent]) -> set[str]:
        effects: Iterator[Effect] = (effect for step in steps for effect in step.effects)
        return {slot for effect in effects for slot in effect.claims}

    for these, those in pairs:
        if shared := slots(these) & slots(those):
            raise ValueError(f"{owner}: two paths both have {', '.join(sorted(shared))}.")
