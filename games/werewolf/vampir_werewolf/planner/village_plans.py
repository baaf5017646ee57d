"""The ways to seat a crowd in villages, the pleasantest first. Their games are played as they are needed."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import ceil

from vampir_werewolf.contracts.planning import Occasion, Pace, Proposal
from vampir_werewolf.contracts.terms import Rules
from vampir_werewolf.planner.halls import hall_outlook
from vampir_werewolf.planner.outlook import Outcome, Outlook
from vampir_werewolf.planner.paces import hurried
from vampir_werewolf.planner.proposals import proposal
from vampir_werewolf.planner.simulation import outcomes
from vampir_werewolf.rules.deck import recommended
from vampir_werewolf.villages.contracts.terms import LARGEST_TABLE, SMALLEST_TABLE, USUAL_TABLE, VillagesSetup

GAMES_A_SIZE = 400

_IN_TURN: list[list[Pace]] = [["usual", "brisk"], ["lightning"]]
"""Smaller villages are better than a minute's talk a day."""


def choices(occasion: Occasion, rules: Rules) -> Iterator[Proposal]:
    people = occasion.people
    made = [
        min(ceil(people / size), people // SMALLEST_TABLE)
        for size in range(USUAL_TABLE, SMALLEST_TABLE - 1, -1)
    ]
    # People sit where the furniture is, even if that takes haste.
    turns = [([occasion.tables or 0], paces) for paces in _IN_TURN] + [(made, paces) for paces in _IN_TURN]
    for counts, paces in turns:
        for villages in dict.fromkeys(counts):
            if villages > 1 and SMALLEST_TABLE * villages <= people <= LARGEST_TABLE * villages:
                yield from (_proposal(occasion, rules, villages, pace) for pace in paces)


def _proposal(occasion: Occasion, rules: Rules, villages: int, pace: Pace) -> Proposal:
    usual = VillagesSetup().durations
    hall = VillagesSetup(rules=rules, durations=usual if pace == "usual" else hurried(usual, pace))
    setup = hall.of_a_village(recommended(ceil(occasion.people / villages), rules))
    return proposal(
        occasion, "villages", villages, pace, setup, _hall(occasion.people, villages, setup.rules)
    )


@lru_cache(maxsize=32)
def _hall(people: int, villages: int, rules: Rules) -> Outlook:
    seats, larger = divmod(people, villages)
    sizes = {seats: villages - larger, seats + 1: larger}
    return hall_outlook([(_games(size, rules), count) for size, count in sizes.items() if count])


@lru_cache(maxsize=32)
def _games(seats: int, rules: Rules) -> list[Outcome]:
    return list(islice(outcomes(recommended(seats, rules), rules, "hall", in_a_hall=True), GAMES_A_SIZE))
