"""A finished game, retold. Codes and values: each screen finds its own words."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId, Millis, SeatId
from vampir_werewolf.contracts.terms import Finding, Role, Ruling, Team
from vampir_werewolf.contracts.views import Tally

AttackOutcome = Literal["killed", "saved", "turned", "away"]
VisitOutcome = Literal["blocked", "kept_home", "met_vampire", "died_with_host"]
"""`blocked`: she came home safe, having blocked her host. `kept_home`: another Escort kept her in."""
VisitEnd = Literal[VisitOutcome, "idle"]
ProtectionEnd = Literal["blocked", "saved", "unneeded", "in_vain"]
Deed = Literal[
    # Picks that took hold
    "jailed", "joined", "adopted", "grudge", "framed", "entranced",
    # Attacks that killed
    "raged", "knifed", "pierced", "poisoned",
    # Attacks that did not: by a cell, an empty house, a Doctor, a Killer's hide, a cure, a spare life, garlic
    "barred", "missed", "warded", "unharmed", "cured", "endured", "sickened",
    # What befell the actor over the target
    "shielded", "caught", "remorse", "grief", "orphaned",
    # Findings
    "watched", "watched_nobody", "tracked", "tracked_nowhere",
    "same", "different", "found_seer", "found_no_seer",
    # By day
    "declared", "avenged", "survived",
]  # fmt: skip


class Actor(TypedDict):
    id: SeatId
    name: str
    role: Role
    """The true role at that moment."""


class VisitScene(TypedDict):
    kind: Literal["visit"]
    actor: Actor
    target: Actor
    outcome: VisitEnd
    """`blocked` only if the call cost its host something that they had chosen, and else `idle`."""


class ProtectionScene(TypedDict):
    kind: Literal["protection"]
    actor: Actor
    target: Actor
    outcome: ProtectionEnd
    """`in_vain`: an Escort's house was guarded, and she died at another."""


class AttackScene(TypedDict):
    kind: Literal["attack"]
    target: Actor
    outcome: AttackOutcome


class NoAttackScene(TypedDict):
    kind: Literal["no_attack"]
    tied: bool
    truce: bool


class QueryScene(TypedDict):
    kind: Literal["query"]
    actor: Actor
    target: Actor
    outcome: Literal["answered", "blocked", "killed"]
    finding: Finding | None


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


class DeedScene(TypedDict):
    """Whatever the roles beyond the rulebook do."""

    kind: Literal["deed"]
    deed: Deed
    actor: Actor | None
    """None for the pack."""
    target: Actor | None
    others: list[Actor]
    """The second of a pair, those whom a Watcher or Tracker saw, or whose blow a Bodyguard took."""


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
    | DeedScene
    | QuietScene
)


class Beat(TypedDict):
    """A scene, which lasts until whatever starts next."""

    start: Millis
    scene: Scene


class Chapter(TypedDict):
    """Its title shows from `start` until its first beat."""

    time: Literal["night", "day"]
    round: int
    """The role introduction is day 0, which is told only if a seat was removed in it."""
    start: Millis
    beats: list[Beat]


class Cut(TypedDict):
    chapters: list[Chapter]
    ending: Millis
    """When the winners come on."""
    length: Millis


class Cuts(TypedDict):
    full: Cut
    highlights: NotRequired[Cut]
    """Only a long game has one."""


class Story(TypedDict):
    game: GameId
    winner: Team | None
    cast: list[Actor]
    """Every seat with its last role, by name."""
    scorers: list[SeatId]
    cuts: Cuts
