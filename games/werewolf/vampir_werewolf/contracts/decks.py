"""The bodies of the HTTP API for the deck builder."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from vampir_common import names
from vampir_common.contracts.base import Frozen
from vampir_werewolf.contracts.terms import MOST_SEATS, Deck, Rules, Theme

LONGEST_NAME = 40
MOST_SAVED = 200

DeckName = Annotated[
    str,
    Field(min_length=1, max_length=LONGEST_NAME, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$"),
    BeforeValidator(lambda typed: names.tidy(typed) if isinstance(typed, str) else typed),
]


class SavedDeck(Frozen):
    name: DeckName
    deck: Deck


class DeckShelf(Frozen):
    """An account's decks, the last saved first."""

    decks: list[SavedDeck]


class DeckOrder(Frozen):
    seats: Annotated[int, Field(ge=0, le=MOST_SEATS)]
    rules: Rules = Rules()


class ReadyDeck(Frozen):
    theme: Theme | None
    """None is the rulebook's."""
    deck: Deck
