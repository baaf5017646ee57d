"""Finds how many of a theme's cast make an even game at each size, and prints them for `rules/themes.py`."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from typing import get_args

import typer

from vampir_werewolf.contracts.terms import Deck, Rules, Team, Theme
from vampir_werewolf.planner.simulation import outcomes
from vampir_werewolf.rules import deck
from vampir_werewolf.rules.roles import ROLES
from vampir_werewolf.rules.themes import CASTS, SIZES, Cast

HEATS = ((20, 5), (50, 3), (110, 1))
"""The games that each candidate plays, and how many go on."""
FOLK = (0.35, 0.47, 0.6, 0.72)
"""Shares of the seats."""
A_WIDER_CAST = 0.2
"""So much of a lead for one side is forgiven for a deck of nothing but special roles."""


class Candidate:
    def __init__(self, roles: Cast, seats: int, rules: Rules, foes: int, folk: int) -> None:
        self.foes, self.folk, self._seats = foes, folk, seats
        self.deck: Deck = roles.dealt(foes, folk) | {"villager": seats - foes - folk}
        self._games, self._wins = outcomes(self.deck, rules, "tuning"), Counter[Team | None]()

    @property
    def is_sensible(self) -> bool:
        """Bots hold off a larger pack than people would."""
        return self.deck["villager"] > 0 and 4 * deck.vampires_in(self.deck) <= self._seats + 1

    def play(self, games: int) -> float:
        """Returns how bad it is."""
        self._wins.update(game.winner for game in islice(self._games, games))
        rivals = [rival for role in self.deck if (rival := ROLES[role].rival)]
        wins = [self._wins["village"], self._wins["vampires"], *(self._wins[team] for team in rivals)]
        lead = (max(wins) - min(wins)) / self._wins.total()
        return lead - A_WIDER_CAST * self.folk / self._seats


def best(roles: Cast, rules: Rules, seats: int, foes_near: int) -> Candidate:
    counts = product(
        range(max(1, foes_near - 1), foes_near + 2), sorted({round(one * seats) for one in FOLK})
    )
    field = [one for pair in counts if (one := Candidate(roles, seats, rules, *pair)).is_sensible]
    for games, places in HEATS:
        field = sorted(field, key=lambda one: one.play(games))[:places]
    return field[0]


def tuned(roles: Cast, rules: Rules) -> Iterator[str]:
    foes, last_size = 1, SIZES[0]
    for seats in SIZES:
        winner = best(roles, rules, seats, round(foes * seats / last_size))
        foes, last_size = winner.foes, seats
        yield f"{foes}/{winner.folk}"


def main(themes: list[str]) -> None:
    for theme in get_args(Theme):
        for truce in (False, True) if theme in themes else ():
            print(theme, f'"{" ".join(tuned(CASTS[theme], Rules(truce=truce)))}",', flush=True)


if __name__ == "__main__":
    typer.run(main)
