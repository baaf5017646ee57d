"""Plays the recommended decks whose figures are missing or of another recipe, and prints the docs' table."""

import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from vampir_werewolf.contracts.terms import Deck, Rules
from vampir_werewolf.planner import figures
from vampir_werewolf.planner.figures import VARIANTS
from vampir_werewolf.planner.paces import PACES, forecast
from vampir_werewolf.planner.plans import MOST_PLANNED_SEATS
from vampir_werewolf.rules import deck, recipes

SIZES = range(deck.FEWEST_SEATS, MOST_PLANNED_SEATS + 1)
CROWDS = (50, 60, 80, 100, 150, 200)
"""Never planned, and surveyed with the default rules only."""

EFFORT = 3000
"""For a deck, in games times seats: about a second."""


def subjects() -> list[tuple[int, Rules]]:
    planned = [(seats, rules) for seats in SIZES for rules in VARIANTS]
    return planned + [(seats, Rules()) for seats in CROWDS]


def table() -> Iterator[str]:
    yield "| Seats | Deck | Minutes | Village | Truce | Revealed | Both |"
    yield "|---:|---|---|---:|---:|---:|---:|"
    known = figures.stored()
    for seats in (*SIZES, *CROWDS):
        row = [known.get((seats, rules)) for rules in VARIANTS if not rules.autopilot]
        rates = [f"{one.outlook.share('village'):.1%}" if one else "" for one in row]
        first = known[seats, Rules()]
        usual = forecast(first.outlook, first.deck, first.rules, PACES["usual"])
        minutes = f"{usual.minutes} ({usual.minutes_low}–{usual.minutes_high})"
        yield f"| {' | '.join([str(seats), _recipe(first.deck), minutes, *rates])} |"


def main(
    sizes: Annotated[list[int] | None, typer.Argument(help="Play these sizes again too.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Play every deck again.")] = False,
    games: Annotated[int | None, typer.Option(min=1, help="Of each deck.")] = None,
) -> None:
    known = dict(figures.stored())
    for seats, rules in subjects():
        figure = known.get((seats, rules))
        if everything or seats in (sizes or ()) or not (figure and figure.is_current):
            print(f"{seats} seats", end="\r", file=sys.stderr)
            known[seats, rules] = figures.played(seats, rules, games or EFFORT // seats)
    lines = (known[subject].model_dump_json(exclude_defaults=True) for subject in subjects())
    figures.FILE.write_text("\n".join(lines) + "\n", newline="\n")
    figures.stored.cache_clear()
    print("\n".join(table()))


def _recipe(cards: Deck) -> str:
    dealt = ((letter, cards[role]) for letter, role in recipes.LETTERS.items() if role in cards)
    return " ".join(f"{count if count > 1 else ''}{letter}" for letter, count in dealt)


if __name__ == "__main__":
    typer.run(main)
