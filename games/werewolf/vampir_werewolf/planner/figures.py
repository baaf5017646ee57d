"""The recommended decks, simulated ahead of time by `survey`, so that a plan needs no games of its own."""

from functools import cache
from pathlib import Path

from vampir_common.contracts.base import Frozen
from vampir_werewolf.contracts.terms import Deck, Rules
from vampir_werewolf.planner.outlook import Outlook

FILE = Path(__file__).with_name("figures.jsonl")

VARIANTS = [Rules(), Rules(truce=True), Rules(reveal="always"), Rules(reveal="always", truce=True)]
"""The rules that have recommended decks of their own."""


class Figure(Frozen):
    seats: int
    rules: Rules
    deck: Deck
    fingerprint: str
    """Of the first games, by which a test notices that the rules or the bots have changed."""
    outlook: Outlook


@cache
def figures() -> dict[tuple[int, Rules], Figure]:
    read = (Figure.model_validate_json(line) for line in FILE.read_bytes().splitlines())
    return {(figure.seats, figure.rules): figure for figure in read}


def nearest(seats: int, rules: Rules) -> Figure:
    """Other rules move a game's length and chances too, but not its recommended deck."""
    reveal = "always" if rules.reveal == "always" else "moderator"
    return figures()[seats, Rules(reveal=reveal, truce=rules.truce)]
