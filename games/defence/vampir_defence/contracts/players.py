"""A player's progress between runs, and the bodies of the game's HTTP API."""

from pydantic import Field

from vampir_common.contracts.base import Frozen, Id
from vampir_common.contracts.site.terms import Tier
from vampir_defence.contracts.saves import Classes, Sandbox
from vampir_defence.contracts.terms import DifficultyId, Medal, PerkId


class Best(Frozen):
    cleared: int = 0
    medal: Medal | None = None
    """A victory always has one."""
    endless: int = 0
    """Waves cleared beyond the goal."""


class Progress(Frozen):
    """It is stored, so it is a format. It holds only bests, so recording a run twice changes nothing."""

    bests: dict[str, dict[DifficultyId, Best]] = Field(default_factory=dict)
    """By map."""
    feats: dict[str, int] = Field(default_factory=dict)
    """The most that one run has reached, by an achievement's measure."""
    perks: dict[PerkId, int] = Field(default_factory=dict)

    @classmethod
    def read(cls, stored: str | None) -> "Progress":
        return cls.model_validate_json(stored or "{}")


class RunCard(Frozen):
    id: str
    map: str
    difficulty: DifficultyId
    hero: str
    classes: list[str]
    sandbox: bool
    cleared: int
    lives: int


class Profile(Frozen):
    progress: Progress
    open_maps: list[str]
    achievements: dict[str, int]
    """How far each has come. It is earned at its `at_least`."""
    points: int
    """Hero points not yet spent on the knowledge tree."""
    run: RunCard | None
    """The one that can be continued."""
    account: str | None
    """The name of the account that keeps this progress, if the player is signed in."""
    tier: Tier | None
    """None on a private server."""
    locked: dict[str, Tier]
    """The classes and heroes that this player may not start a run with, and the tier that each needs."""
    needs: dict[str, Tier]
    """The lowest tier for every class and hero. Empty on a private server."""


class NewRun(Frozen):
    map: Id
    difficulty: DifficultyId
    hero: Id
    classes: Classes
    sandbox: Sandbox | None = None


class Perks(Frozen):
    """All ranks at once. Taking one back is free."""

    perks: dict[PerkId, int]
