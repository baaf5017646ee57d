"""A case as it is written, and its outcome."""

from difflib import get_close_matches
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Discriminator, Field, Tag, model_validator

from vampir_common.contracts.base import Frozen
from vampir_werewolf.contracts.terms import DeckRole, Role, Rules, Team

Picks = str | list[str | None] | None
"""One for each member of a group. None is silence."""


class Night(Frozen):
    night: dict[str, Picks]
    extra: dict[str, Picks] = Field(default_factory=dict)


class Shot(Frozen):
    shot: Picks


class Trial(Frozen):
    trial: str
    votes: dict[str, Picks] = Field(default_factory=dict)


class Revote(Frozen):
    revote: dict[str, Picks]


class Sleep(Frozen):
    sleep: Literal[True]


class Reveal(Frozen):
    reveal: str


class Remove(Frozen):
    remove: str


class Declare(Frozen):
    declare: str


Step = Night | Shot | Trial | Revote | Sleep | Reveal | Remove | Declare


def _kind_of(step: object) -> str | None:
    return (
        next((key for key in step if key not in ("extra", "votes")), None) if isinstance(step, dict) else None
    )


_NamedStep = Annotated[
    Annotated[Night, Tag("night")]
    | Annotated[Shot, Tag("shot")]
    | Annotated[Trial, Tag("trial")]
    | Annotated[Revote, Tag("revote")]
    | Annotated[Sleep, Tag("sleep")]
    | Annotated[Reveal, Tag("reveal")]
    | Annotated[Remove, Tag("remove")]
    | Annotated[Declare, Tag("declare")],
    Discriminator(
        _kind_of,
        custom_error_type="step",
        custom_error_message="A step is one of night, shot, trial, revote, sleep, reveal, remove and declare",
    ),
]


class Case(BaseModel, extra="allow"):
    seats: dict[str, DeckRole]
    rules: Rules = Rules()
    group_size: Annotated[int, Field(ge=1, le=200)] | None = None
    steps: list[_NamedStep]

    @model_validator(mode="after")
    def _nothing_misspelt(self) -> Self:
        """Notes may stand beside a case, but a misspelt `rules` would have it played by other rules."""
        for key in self.model_extra or {}:
            if meant := get_close_matches(key.lower(), ["rules", "group_size"], cutoff=0.75):
                raise ValueError(f"{key} should be {meant[0]}")
        if self.rules.autopilot or self.rules.classic:
            raise ValueError("a case is played on phones, with a moderator")
        return self


class Outcome(Frozen):
    phase: str
    dead: list[str]
    vampires: list[str]
    revealed: dict[str, Role]
    learned: dict[str, list[tuple[int, str, str | list[str]]]]
    refused: list[tuple[int, str]]
    winner: Team | None
    points: list[str]
