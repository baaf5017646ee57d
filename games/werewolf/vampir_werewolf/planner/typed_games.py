"""A game as it is typed on the command line."""

from typing import get_args

from vampir_common.contracts.refusals import Refusal
from vampir_werewolf.contracts.planning import OwnGame
from vampir_werewolf.contracts.terms import MOST_SEATS, Durations, Rules, Theme
from vampir_werewolf.rules import deck, deck_code, themes
from vampir_werewolf.villages.contracts.terms import LARGEST_TABLE, VillagesSetup

_FAULTS = {
    Refusal.TOO_FEW_SEATS: f"A game has at least {deck.FEWEST_SEATS} seats.",
    Refusal.TOO_MANY_SEATS: f"A game has at most {MOST_SEATS} seats.",
    Refusal.DECK_MISMATCH: "The deck has more roles than --seats.",
    Refusal.NO_VAMPIRE: "The deck needs a vampire.",
    Refusal.TOO_MANY_VAMPIRES: "The vampires must be fewer than the others.",
}


def read(
    code: str | None, seats: int | None, theme: str | None, villages: int | None, **switches: bool
) -> OwnGame:
    """Raises `ValueError`, with what to change."""
    if theme and (code or theme not in get_args(Theme) or (seats or 0) < themes.FEWEST_SEATS):
        known = ", ".join(get_args(Theme))
        raise ValueError(
            f"A theme takes no deck and {themes.FEWEST_SEATS} or more --seats. Choose from: {known}."
        )
    rules = Rules.model_validate({"theme": theme, **switches})
    if not code and not seats:
        raise ValueError("Give a deck, or --seats.")
    cards = deck_code.decode(code) if code else deck.recommended(seats or 0, rules)
    seats = seats or sum(cards.values())
    cards["villager"] = cards.get("villager", 0) + max(0, seats - sum(cards.values()))
    if fault := deck.fault_in(cards, seats, rules):
        raise ValueError(_FAULTS[fault])
    if villages and seats > LARGEST_TABLE:
        raise ValueError(f"A village has at most {LARGEST_TABLE} seats.")
    durations = VillagesSetup().durations if villages else Durations()
    return OwnGame(deck=cards, rules=rules, durations=durations, villages=villages)
