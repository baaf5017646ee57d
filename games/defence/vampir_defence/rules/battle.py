"""The state of a run."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from vampir_defence.contracts.terms import Cell, Point, Result
from vampir_defence.rules.numbers import NEVER

if TYPE_CHECKING:
    from vampir_defence.contracts.saves import Record, Setup
    from vampir_defence.rules.chance import Chance
    from vampir_defence.rules.content import Content, Difficulty, Map
    from vampir_defence.rules.effects.base import Effect, Swing
    from vampir_defence.rules.field import Field
    from vampir_defence.rules.ground import Patch, Snare
    from vampir_defence.rules.terrain import Terrain
    from vampir_defence.rules.units import Hero, Player, Tower, Unit
    from vampir_defence.rules.waves import Wave

_MOST_SHOWN = 400


class Sights:
    """What a viewer is shown and no rule reads. With nobody to take them, the oldest fall out."""

    def __init__(self) -> None:
        self.shots: deque[tuple[int, int]] = deque(maxlen=_MOST_SHOWN)
        self.arcs: deque[tuple[int, int, int]] = deque(maxlen=_MOST_SHOWN)
        self.cues: deque[tuple[str, int, int, int, int]] = deque(maxlen=_MOST_SHOWN)
        self.leaks: deque[tuple[int, int]] = deque(maxlen=_MOST_SHOWN)
        self.slayers: deque[tuple[int, int]] = deque(maxlen=_MOST_SHOWN)


@dataclass(slots=True, eq=False, kw_only=True)
class Battle:
    content: Content
    setup: Setup
    map: Map
    terrain: Terrain
    difficulty: Difficulty
    sights: Sights
    enemies: Field

    now: int
    chance: Chance
    next_id: int
    wave: int
    """The last that was called."""
    cleared: int
    lives: int
    starting_lives: int
    result: Result
    endless: bool
    chests: dict[int, Point]
    record: Record

    players: list[Player] = field(default_factory=list)
    heroes: list[Hero] = field(default_factory=list)
    towers: dict[Cell, Tower] = field(default_factory=dict)
    units: list[Unit] = field(default_factory=list)
    """Towers, heroes and minions, in the order in which they act."""
    waves: list[Wave] = field(default_factory=list)
    """Those that have been called and not cleared."""
    missiles: dict[int, list[tuple[Unit, Swing]]] = field(default_factory=dict)
    """By when they land."""
    patches: list[Patch] = field(default_factory=list)
    snares: list[Snare] = field(default_factory=list)
    shielded: int = 0
    """Lives that Paladins have saved in this wave."""

    # `auras.refit` keeps these.
    refit_at: int = NEVER
    revision: int = 0
    """Rises when something that seldom changes has, for those who show it."""
    death_hooks: list[tuple[Unit, Effect]] = field(default_factory=list)
    tick_hooks: list[tuple[Unit, Effect]] = field(default_factory=list)
    pulse_hooks: list[tuple[Unit, Effect]] = field(default_factory=list)

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def cue(self, name: str, x: int, y: int, amount: int = 0, source: int = 0) -> None:
        self.sights.cues.append((name, x, y, amount, source))

    def lit(self, radius: int) -> int:
        """Darkness shortens every range."""
        return radius * self.map.sight // 100

    @property
    def lives_lost(self) -> int:
        return sum(self.record.leaks_by_wave.values())
