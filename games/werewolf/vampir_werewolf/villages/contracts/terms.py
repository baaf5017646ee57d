"""The words of a hall of villages, and its settings."""

from typing import Annotated, Literal

from pydantic import Field

from vampir_common.contracts.base import Frozen
from vampir_werewolf.contracts.terms import Deck, Durations, Phase, Rules, Setup

SMALLEST_TABLE, USUAL_TABLE, LARGEST_TABLE = 5, 10, 16

HallPhase = Literal[Phase, "gathering"]
"""In `gathering` guests find their tables, and nobody has a role yet."""
Favourite = Literal["village", "vampires"]
TableSize = Annotated[int, Field(ge=SMALLEST_TABLE, le=LARGEST_TABLE)]


class VillagesSetup(Frozen):
    size: TableSize = USUAL_TABLE
    """Of the tables that are made for guests who have none."""
    decks: Annotated[list[Deck], Field(max_length=LARGEST_TABLE)] = Field(default_factory=list)
    """A table gets the one with as many roles as it has seats, or else the recommended deck."""
    rules: Rules = Rules(truce=True)
    durations: Durations = Durations(
        intro=40, night=35, extra=10, discussion=150, vote=25, revote=15, shot=20, defence=25, last_words=15
    )

    def of_a_village(self, deck: Deck) -> Setup:
        """No table has a moderator, may stop the hall, or may tell by a long night what another did."""
        fixed = {"autopilot": True, "anyone_pauses": False, "fixed_night": True}
        return Setup(deck=deck, rules=self.rules.model_copy(update=fixed), durations=self.durations)


class VillagesItem(Frozen):
    """In a show's running order."""

    setup: VillagesSetup = VillagesSetup()
    final: bool = False
    """Of each table's best in the villages before it."""
