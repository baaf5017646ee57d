"""The recommended decks' games, played ahead of time so that a plan comes at once. It is only a cache."""

from functools import cache
from itertools import islice, product
from pathlib import Path

from vampir_common.contracts.base import Frozen
from vampir_werewolf.contracts.terms import Deck, Rules
from vampir_werewolf.planner.outlook import Outlook, outlook_of
from vampir_werewolf.planner.simulation import outcomes
from vampir_werewolf.rules.deck import recommended

FILE = Path(__file__).with_name("figures.jsonl")

VARIANTS = [
    Rules(reveal="always" if revealed else "moderator", truce=truce, autopilot=autopilot)
    for autopilot, revealed, truce in product([False, True], repeat=3)
]
"""The rules that change the recommended deck, or the course of a day."""

GAMES_ON_THE_SPOT = 200


class Figure(Frozen):
    seats: int
    rules: Rules
    deck: Deck
    outlook: Outlook

    @property
    def is_current(self) -> bool:
        return self.deck == recommended(self.seats, self.rules)


@cache
def stored() -> dict[tuple[int, Rules], Figure]:
    read = (Figure.model_validate_json(line) for line in FILE.read_bytes().splitlines())
    return {(figure.seats, figure.rules): figure for figure in read}


def variant_of(rules: Rules) -> Rules:
    """Other rules move a game's length and chances too, but little."""
    reveal = "always" if rules.reveal == "always" else "moderator"
    return Rules(reveal=reveal, truce=rules.truce, autopilot=rules.autopilot)


@cache
def figure_of(seats: int, variant: Rules) -> Figure:
    """A deck whose recipe has changed since it was stored is played now."""
    figure = stored().get((seats, variant))
    return figure if figure and figure.is_current else played(seats, variant, GAMES_ON_THE_SPOT)


def played(seats: int, rules: Rules, games: int) -> Figure:
    deck = recommended(seats, rules)
    seed = f"survey {seats} {VARIANTS.index(rules)}"
    outlook = outlook_of(list(islice(outcomes(deck, rules, seed), games)))
    return Figure(seats=seats, rules=rules, deck=deck, outlook=outlook)
