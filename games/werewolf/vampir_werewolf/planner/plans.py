"""Chooses the seating and the pace for a crowd and a time slot."""

from collections.abc import Iterable, Iterator
from itertools import chain
from math import ceil

from vampir_werewolf.contracts.planning import Occasion, Pace, Proposal
from vampir_werewolf.contracts.terms import Rules, Setup
from vampir_werewolf.planner import figures, village_plans
from vampir_werewolf.planner.paces import PACES, paces_for
from vampir_werewolf.planner.proposals import proposal

MOST_PLANNED_SEATS = 40
"""With more, the first to die watch for an hour and a half."""
FEWEST_GROUPS = 5
GROUPS_FOR_A_RICH_DECK = 10
BEST_GROUP = 5

_HASTE: dict[Pace, float] = {"usual": 0, "brisk": 2, "lightning": 6}
"""How many people too many in each group are as bad as hurrying so."""


def plan(occasion: Occasion) -> Proposal:
    """One game for all if that fits; else the pleasantest groups or villages that do; else the shortest."""
    people, tables = occasion.people, occasion.tables
    rules = occasion.rules.model_copy(update={"truce": occasion.truce, "theme": None})
    alone = _one_game(occasion, rules, [people] if people <= MOST_PLANNED_SEATS else [])
    if occasion.individual:
        others: Iterable[Proposal] = village_plans.choices(occasion, rules)
    else:
        most = min(MOST_PLANNED_SEATS, people // 2)
        groups = _of_tables(tables, most) if tables else range(FEWEST_GROUPS, most + 1)
        others = sorted(_one_game(occasion, rules, groups), key=lambda choice: _awkwardness(people, choice))
    too_long = []
    for choice in chain(alone, others):
        if choice.fits:
            return choice
        too_long.append(choice)
    return min(too_long, key=lambda choice: (choice.minutes_high, -choice.groups))


def _of_tables(tables: int, most: int) -> list[int]:
    """The numbers of groups that come of joining the venue's tables in ones, twos, threes and so on."""
    joined = {ceil(tables / together) for together in range(1, tables + 1)}
    return [groups for groups in sorted(joined) if min(FEWEST_GROUPS, tables) <= groups <= most]


def _awkwardness(people: int, choice: Proposal) -> tuple[int, float]:
    thinness = max(0, GROUPS_FOR_A_RICH_DECK - choice.groups)
    # People sit where the furniture is, so that comes before the best size and pace.
    return choice.tables_per_group or 0, abs(people / choice.groups - BEST_GROUP) + thinness + _HASTE[
        choice.pace
    ]


def _one_game(occasion: Occasion, rules: Rules, sizes: Iterable[int]) -> Iterator[Proposal]:
    for seats in sizes:
        figure, alone = figures.figure_of(seats, figures.variant_of(rules)), seats == occasion.people
        for pace in paces_for(seats):
            setup = Setup(deck=figure.deck, rules=rules, durations=PACES[pace])
            yield proposal(occasion, "individual" if alone else "groups", seats, pace, setup, figure.outlook)
