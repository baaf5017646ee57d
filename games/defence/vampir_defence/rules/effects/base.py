"""An effect is one class: its figures, and the hooks that it overrides. No other hook of it is called."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar, TypeVar

from vampir_defence.rules.data import Data

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.enemy import Enemy
    from vampir_defence.rules.kit import Kit
    from vampir_defence.rules.units import Unit


class Swing:
    """One attack, as its unit's effects shape it."""

    __slots__ = ("extras", "pause", "pierce", "power", "special", "targets", "tempo")

    def __init__(self, targets: list[Enemy], pierce: int) -> None:
        self.targets, self.pierce = targets, pierce
        self.power = 100
        self.tempo = 0
        """Percent sooner that the next attack comes."""
        self.pause = 0
        self.extras: Sequence[Effect] = ()
        """Riders for its first target alone."""
        self.special = False

    def empower(self, percent: int, extras: Sequence[Effect]) -> None:
        self.power, self.extras = self.power * percent // 100, (*self.extras, *extras)
        self.special = self.special or percent > 100


class Effect(Data):
    kind: str
    stacks: ClassVar[bool] = False
    """If not, a later effect with the same `slot` takes its place."""
    has_cooldown: ClassVar[bool] = False

    @property
    def slot(self) -> str:
        return self.kind

    @property
    def claims(self) -> list[str]:
        return [] if self.stacks else [self.slot]

    def fit(self, kit: Kit) -> None:
        """Once, as the kit is made."""

    def on_attack(self, battle: Battle, unit: Unit, swing: Swing) -> None:
        """`swing.targets` holds all in range, in the unit's order."""

    def bonus(self, battle: Battle, unit: Unit, enemy: Enemy) -> int:
        """Percent more for this hit."""
        return 0

    def spread(self, battle: Battle, unit: Unit, target: Enemy) -> list[tuple[Enemy, int]]:
        """Who else is hit, each with a percentage of the blow."""
        return []

    def apply(self, battle: Battle, unit: Unit, enemy: Enemy) -> None:
        """An effect that has this is a rider. Listed by itself it goes with every hit."""

    def cast(self, battle: Battle, unit: Unit, radius: int) -> None:
        """Once for each use of the skill that holds it."""

    def on_tick(self, battle: Battle, unit: Unit) -> None: ...

    def on_pulse(self, battle: Battle, unit: Unit) -> None: ...

    def on_death(self, battle: Battle, unit: Unit, enemy: Enemy, killer: Unit) -> None:
        """Of any enemy, anywhere."""

    def on_clear(self, battle: Battle, unit: Unit) -> None: ...

    def on_walk(self, battle: Battle, unit: Unit, pixels: int) -> None: ...

    def on_ability(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        """Returns how many more targets it has, and percent more damage."""
        return 0, 0

    def meter(self, battle: Battle, unit: Unit) -> tuple[int, int]:
        """Where it stands, and its most, for the player to watch."""
        return 0, 0


class Named(Effect):
    """A unit may have several of its kind. The name also chooses its picture and sound."""

    name: str

    @property
    def slot(self) -> str:
        return f"{self.kind} {self.name}"


E = TypeVar("E", bound=Effect)


def merged(effects: Iterable[E]) -> list[E]:
    return list({place if one.stacks else one.slot: one for place, one in enumerate(effects)}.values())
