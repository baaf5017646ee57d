"""A finished game, retold. Codes and values: each screen finds its own words."""

from typing import Literal

from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId, SeatId
from vampir_common.contracts.vampir.terms import AttackOutcome, Finding, Role, Ruling, Team, VisitOutcome
from vampir_common.contracts.vampir.views import Tally


class Actor(TypedDict):
    id: SeatId
    name: str
    role: Role
    """The true role at that moment."""


class VisitScene(TypedDict):
    kind: Literal["visit"]
    actor: Actor
    target: Actor
    outcome: VisitOutcome


class ProtectionScene(TypedDict):
    kind: Literal["protection"]
    actor: Actor
    target: Actor
    blocked: bool


class AttackScene(TypedDict):
    kind: Literal["attack"]
    target: Actor
    outcome: AttackOutcome


class NoAttackScene(TypedDict):
    kind: Literal["no_attack"]
    tied: bool


class QueryScene(TypedDict):
    kind: Literal["query"]
    actor: Actor
    target: Actor
    finding: Finding | None
    """None when the asker was blocked or killed."""


class TrialScene(TypedDict):
    kind: Literal["trial"]
    target: Actor
    ruling: Ruling
    tally: Tally


class ShotScene(TypedDict):
    kind: Literal["shot"]
    actor: Actor
    target: Actor | None


class FateScene(TypedDict):
    kind: Literal["removal", "jester_won"]
    target: Actor


class QuietScene(TypedDict):
    """A chapter in which nothing else happened."""

    kind: Literal["quiet"]


Scene = (
    VisitScene
    | ProtectionScene
    | AttackScene
    | NoAttackScene
    | QueryScene
    | TrialScene
    | ShotScene
    | FateScene
    | QuietScene
)


class Chapter(TypedDict):
    time: Literal["night", "day"]
    round: int
    scenes: list[Scene]


class Story(TypedDict):
    game: GameId
    chapters: list[Chapter]
    winner: Team | None
