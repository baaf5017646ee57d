"""What can happen in a night."""

from typing import Literal

from pydantic import Field

from vampir_common.contracts.base import Frozen, SeatId
from vampir_werewolf.contracts.terms import Finding

AttackKind = Literal["bite", "rage", "knife", "arrow", "poison"]
EffectKind = Literal[
    "jail", "visit", "love", "attach", "grudge", "frame", "trance", "protect", "guard", "cure",
    AttackKind, "remorse", "grief", "ask",
]  # fmt: skip
"""`remorse` and `grief` are nobody's pick: they are the death of `seat`, over `targets`."""

Outcome = Literal[
    # Of any pick
    "done",
    "jailed",
    "blocked",
    # Of a visit
    "met_vampire",
    "died_with_host",
    # Of a protection, a guard or a cure that stopped an attack, and of an attack that a Doctor stopped
    "saved",
    # Of an attack
    "killed",
    "locked_in",
    "away",
    "immune",
    "cured",
    "turned",
    "died_unturned",
    "spare_life",
    "guarded",
    "tied",
    # Of a question with no finding
    "died",
    "unanswered",
]
"""`jailed` and `blocked` befell the pick's maker; `locked_in` and `away` say where an attack's target was.

`unanswered`: a classic night showed that there was no result, and a removal then undid the reason.
"""


class Effect(Frozen):
    kind: EffectKind
    seat: SeatId | None
    """None for the pack."""
    targets: list[SeatId]
    """Empty for a bite that was tied, and for a cure that was not needed."""
    outcome: Outcome = "done"
    finding: Finding | None = None
    seen: list[SeatId] = Field(default_factory=list)

    @property
    def stood(self) -> bool:
        return self.outcome not in ("jailed", "blocked")
