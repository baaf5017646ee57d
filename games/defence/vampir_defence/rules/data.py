"""The base of all content."""

from dataclasses import dataclass
from typing import Annotated, Literal, dataclass_transform

from pydantic import ConfigDict, Field

from vampir_defence.contracts.terms import DamageType

Amount = Annotated[int, Field(gt=0)]
OrZero = Annotated[int, Field(ge=0)]
Share = Annotated[int, Field(gt=0, le=100)]
Span = Annotated[int, Field(ge=100)]
"""Milliseconds."""


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Data:
    """Each subclass is a frozen dataclass. Pydantic validates them, but its own models are slower to read."""

    __pydantic_config__ = ConfigDict(extra="forbid")

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True, eq=False)(cls)


class Attack(Data):
    look: str
    reach: Literal["melee", "missile", "beam"]
    """Only a missile takes time to arrive."""
    type: DamageType
    damage: Amount
    ms: Span
    range: Amount
