"""An enemy on the field."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from vampir_defence.contracts.terms import DamageType, Point, Rank

if TYPE_CHECKING:
    from vampir_defence.rules.content import EnemyKind
    from vampir_defence.rules.road import Road
    from vampir_defence.rules.units import Unit
    from vampir_defence.rules.waves import Wave

# What may keep an enemy from being hit. A unit's `blind` says which of these count for it.
DEAD, PHASED, HIDDEN, FLYING = 1, 2, 4, 8
GONE = DEAD | PHASED

Hold = Literal["stun", "root", "freeze"]
State = (
    Hold
    | Literal[
        "statue", "staggered", "blocked", "faded", "revealed", "phased", "withered", "suppressed", "hunted"
    ]
)
Levels = dict[int, int]
"""Percentages, of which only the highest counts, each with the last instant at which it holds."""


@dataclass(slots=True)
class Ailment:
    source: Unit
    damage: int
    """Of each stack, at each pulse."""
    type: DamageType
    pulses: int
    stacks: int


@dataclass(slots=True)
class Gilt:
    source: Unit
    percent: int
    until: int


@dataclass(slots=True)
class StaggerBar:
    size: int
    fill: int = 0
    filled_at: int = 0


@dataclass(slots=True, eq=False)
class Enemy:
    id: int
    kind: EnemyKind
    wave: Wave
    road: Road
    left: int
    """Of its road, in `STEPS`."""
    health: int
    full: int
    pace: int
    """Steps a tick, before slows and hastes."""
    physical: int
    magic: int
    rank: Rank
    bounty: int
    worth: int
    """Its bounty before the wave changed it, from which heroes learn."""
    camouflaged: bool
    regeneration: int
    """Percent a second."""
    unstoppable_at: int
    bar: StaggerBar | None
    due: list[int]
    """When each of its kind's abilities is next ready."""

    # `march.refresh` derives these from the rest, when `wake` has come.
    wake: int = 0
    veil: int = 0
    step: int = 0
    slow: int = 0
    exposure: int = 0
    sundered: int = 0

    states: dict[State, int] = field(default_factory=dict)
    """Each with the last instant at which it holds."""
    slows: Levels = field(default_factory=dict)
    marks: Levels = field(default_factory=dict)
    sunders: Levels = field(default_factory=dict)
    hastes: Levels = field(default_factory=dict)
    ailments: dict[tuple[str, int], Ailment] = field(default_factory=dict)
    """By name and source."""
    resolve: dict[Hold, tuple[int, int]] = field(default_factory=dict)
    """How many of each it has had in a row, and when that is forgotten."""
    memory: dict[tuple[str, int], int] = field(default_factory=dict)
    """What an effect or trait keeps on it, by kind and source."""
    gilt: Gilt | None = None
    shell: int = 0
    shell_until: int = 0
    enraged: int = 0
    """Percent faster, for good."""

    @property
    def point(self) -> Point:
        return self.road.point(self.left)

    def enter(self, state: State, until: int) -> None:
        before = self.states.get(state)
        if before is None:
            self.wake = 0
        if before is None or before < until:
            self.states[state] = until

    def add_level(self, levels: Levels, percent: int, until: int) -> None:
        before = levels.get(percent)
        if before is None:
            self.wake = 0
        if before is None or before < until:
            levels[percent] = until
