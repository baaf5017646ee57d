"""Simulates the recommended decks, writes the planner's figures, and prints the table for the docs.

`python -m vampir_werewolf.planner.survey [SEATS…]`: seat counts limit it to those.
"""

import sys
import zlib
from collections.abc import Iterator
from itertools import islice

from vampir_werewolf.contracts.terms import Deck, Rules
from vampir_werewolf.planner import figures
from vampir_werewolf.planner.figures import VARIANTS, Figure
from vampir_werewolf.planner.outlook import Outcome, outlook_of
from vampir_werewolf.planner.paces import PACES, forecast
from vampir_werewolf.planner.plans import MOST_PLANNED_SEATS
from vampir_werewolf.planner.simulation import outcomes
from vampir_werewolf.rules import deck, recipes

SEED = "survey"
GAMES = 2000
SIZES = range(deck.FEWEST_SEATS, MOST_PLANNED_SEATS + 1)

CROWD_GAMES = 200
CROWDS = (50, 60, 80, 100, 150, 200)
"""Never planned, and surveyed with the default rules only."""

GAMES_FINGERPRINTED = 2


def subjects() -> list[tuple[int, Rules]]:
    planned = [(seats, rules) for seats in SIZES for rules in VARIANTS]
    return planned + [(seats, Rules()) for seats in CROWDS]


def fingerprint(seats: int, rules: Rules) -> str:
    first = islice(_games(seats, rules), GAMES_FINGERPRINTED)
    courses = [(game.village_won, sorted(game.spans.items())) for game in first]
    return f"{zlib.crc32(repr(courses).encode()):08x}"


def table() -> Iterator[str]:
    yield "| Seats | Deck | Minutes | Village | Truce | Revealed | Both |"
    yield "|---:|---|---|---:|---:|---:|---:|"
    known = figures.figures()
    for seats in (*SIZES, *CROWDS):
        row = [known.get((seats, rules)) for rules in VARIANTS]
        rates = [f"{one.outlook.village_wins / one.outlook.games:.1%}" if one else "" for one in row]
        first = known[seats, Rules()]
        usual = forecast(first.outlook, first.deck, first.rules, PACES["usual"])
        minutes = f"{usual.minutes} ({usual.minutes_low}–{usual.minutes_high})"
        yield f"| {' | '.join([str(seats), _recipe(first.deck), minutes, *rates])} |"


def main(only: list[int]) -> None:
    known = dict(figures.figures()) if only else {}
    for seats, rules in subjects():
        if not only or seats in only:
            print(f"{seats} seats", end="\r", file=sys.stderr)
            known[seats, rules] = _survey(seats, rules)
    lines = (known[subject].model_dump_json(exclude_defaults=True) for subject in subjects())
    figures.FILE.write_text("\n".join(lines) + "\n", newline="\n")
    figures.figures.cache_clear()
    print("\n".join(table()))


def _survey(seats: int, rules: Rules) -> Figure:
    played = list(islice(_games(seats, rules), GAMES if seats in SIZES else CROWD_GAMES))
    return Figure(
        seats=seats,
        rules=rules,
        deck=deck.recommended(seats, rules),
        fingerprint=fingerprint(seats, rules),
        outlook=outlook_of(played),
    )


def _games(seats: int, rules: Rules) -> Iterator[Outcome]:
    return outcomes(deck.recommended(seats, rules), rules, f"{SEED} {seats} {rules.reveal} {rules.truce}")


def _recipe(cards: Deck) -> str:
    dealt = ((letter, cards[role]) for letter, role in recipes.LETTERS.items() if role in cards)
    return " ".join(f"{count if count > 1 else ''}{letter}" for letter, count in dealt)


if __name__ == "__main__":
    main([int(seats) for seats in sys.argv[1:]])
