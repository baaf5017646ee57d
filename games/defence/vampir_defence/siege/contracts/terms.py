"""The words of a siege."""

from typing import Annotated, Literal

from pydantic import Field

from vampir_common.contracts.base import Frozen, Millis
from vampir_defence.contracts.terms import DifficultyId

GAME = "defence"
FEWEST_MINUTES, MOST_MINUTES = 10, 30
PRIMER: Millis = 60_000
WAVE: Millis = 45_000
LAST_WAVE: Millis = 90_000
"""It ends sooner if every table has cleared it."""
TEAM = 6
HERO = "shadow_archer"
"""It shoots far and sees the hidden, so it is of use even where a novice leaves it."""
CLASSES = ("fighter", "ranger", "wizard", "rogue", "cleric", "bard")

SiegePhase = Literal["lobby", "primer", "wave", "tally", "final"]
"""In `tally` the room waits a moment for the tables' last results."""
SiegeMap = Literal[
    "old_dungeon",
    "mossy_court",
    "cursed_crypt",
    "broken_bridges",
    "demon_hall",
    "twin_pass",
    "portal_cave",
    "storm_ramparts",
    "dark_cellar",
    "last_seal",
]


class SiegeRules(Frozen):
    map: SiegeMap = "old_dungeon"
    difficulty: DifficultyId = "easy"
    minutes: Annotated[int, Field(ge=FEWEST_MINUTES, le=MOST_MINUTES)] = 15

    @property
    def waves(self) -> int:
        return (60_000 * self.minutes - PRIMER) // WAVE


class Terms(Frozen):
    """What the arena is told, in `RunsPlanned`."""

    rules: SiegeRules
    seed: int
    wave: int
