"""Which roles go into a game."""

from collections.abc import Mapping

from vampir_common.contracts.refusals import Refusal
from vampir_werewolf.contracts.terms import MOST_SEATS, Deck, DeckRole, Rules
from vampir_werewolf.rules import recipes

FEWEST_SEATS = 3


def recommended(seats: int, rules: Rules) -> Deck:
    """For fewer seats than a game needs, the smallest game's."""
    seats = max(seats, FEWEST_SEATS)
    deck = recipes.specials(seats, rules)
    return deck | {"villager": seats - sum(deck.values())}


def refitted(deck: Deck, seats: int, rules: Rules) -> Deck:
    """The same special roles with more or fewer Villagers if that makes a game, else the recommendation."""
    villagers = deck.get("villager", 0) + seats - sum(deck.values())
    fitted: Deck = deck | {"villager": villagers}
    return recommended(seats, rules) if villagers < 0 or fault_in(fitted, seats, rules) else fitted


def fault_in(deck: Deck, seats: int, rules: Rules) -> Refusal | None:
    vampires = deck.get("vampire", 0)
    if seats < FEWEST_SEATS:
        return Refusal.TOO_FEW_SEATS
    if seats > MOST_SEATS:
        return Refusal.TOO_MANY_SEATS
    if sum(deck.values()) != seats:
        return Refusal.DECK_MISMATCH
    if not vampires:
        return Refusal.NO_VAMPIRE
    if vampires >= seats - vampires:
        return Refusal.TOO_MANY_VAMPIRES
    return clash(deck, rules)


def could_tie(deck: Mapping[DeckRole, int]) -> bool:
    """Whether it could ever hold two vampires."""
    return deck.get("vampire", 0) + deck.get("cursed", 0) > 1


def clash(deck: Deck, rules: Rules) -> Refusal | None:
    return Refusal.MEDIUM_NEEDS_SECRETS if deck.get("medium") and rules.reveal == "always" else None
