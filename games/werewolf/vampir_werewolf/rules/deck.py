"""Which roles go into a game."""

from collections import Counter
from collections.abc import Mapping, Sequence

from vampir_common.contracts.base import SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.room.game import Chance
from vampir_werewolf.contracts.terms import MOST_SEATS, Deck, DeckRole, Rules
from vampir_werewolf.rules import recipes, themes
from vampir_werewolf.rules.roles import ROLES

FEWEST_SEATS = 3


def recommended(seats: int, rules: Rules) -> Deck:
    """For fewer seats than a game needs, the smallest game's."""
    seats = max(seats, FEWEST_SEATS)
    deck = (rules.theme and themes.specials(rules.theme, seats, rules.truce)) or recipes.specials(
        seats, rules
    )
    return deck | {"villager": seats - sum(deck.values())}


def refitted(deck: Deck, seats: int, rules: Rules) -> Deck:
    """The same special roles with more or fewer Villagers if that makes a game, else the recommendation."""
    villagers = deck.get("villager", 0) + seats - sum(deck.values())
    fitted: Deck = deck | {"villager": villagers}
    return recommended(seats, rules) if villagers < 0 or fault_in(fitted, seats, rules) else fitted


def fault_in(deck: Deck, seats: int, rules: Rules) -> Refusal | None:
    vampires = vampires_in(deck)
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


def dealt(deck: Deck, seats: Sequence[SeatId], chance: Chance) -> dict[SeatId, DeckRole]:
    roles = list(Counter(deck).elements())
    chance.shuffle(roles)
    return dict(zip(seats, roles, strict=True))


def vampires_in(deck: Mapping[DeckRole, int]) -> int:
    return sum(count for role, count in deck.items() if ROLES[role].side == "vampire")


def could_tie(deck: Mapping[DeckRole, int]) -> bool:
    """Whether it could ever hold two vampires."""
    return vampires_in(deck) + sum(count for role, count in deck.items() if ROLES[role].turns_into) > 1


def clash(deck: Deck, rules: Rules) -> Refusal | None:
    actions = (ROLES[role].action for role, count in deck.items() if count)
    reads_the_dead = any(action and action.roll == "unread" for action in actions)
    return Refusal.MEDIUM_NEEDS_SECRETS if reads_the_dead and rules.reveal == "always" else None
