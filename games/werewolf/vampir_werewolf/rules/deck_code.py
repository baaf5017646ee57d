"""A deck as a short text, such as `2VAM-SEE-5VIL`. The pages write it, in `decks/code.ts`."""

import re
from collections import Counter
from typing import get_args

from vampir_werewolf.contracts.terms import Deck, DeckRole

LETTERS = 3
"""No two roles' ids may begin with the same so many."""


def decode(text: str) -> Deck:
    """A role may be spelt out, and a link may stand for its code. Raises `ValueError`."""
    deck = Counter[DeckRole]()
    for count, word in re.findall(r"(\d*)\s*([^\s\d,-]+|$)", text.rpartition("#")[2].lower()):
        roles = [role for role in get_args(DeckRole) if len(word) >= LETTERS and role.startswith(word)]
        if roles:
            deck[roles[0]] += int(count or 1)
        elif word or count:
            raise ValueError(f"{word or count!r} is no role. Choose from: {', '.join(get_args(DeckRole))}.")
    return dict(deck)
