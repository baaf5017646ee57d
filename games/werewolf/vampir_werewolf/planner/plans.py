"""Chooses the groups and the pace for a crowd and a time slot."""

from math import ceil

from vampir_werewolf.contracts.planning import Occasion, Pace, Proposal
from vampir_werewolf.contracts.terms import Rules
from vampir_werewolf.planner import figures
from vampir_werewolf.planner.paces import PACES, forecast, paces_for

MOST_PLANNED_SEATS = 40
"""With more, the first to die watch for an hour and a half."""
FEWEST_GROUPS = 5
GROUPS_FOR_A_RICH_DECK = 10
BEST_GROUP = 5
LARGEST_TABLE = 12
BREAK_MINUTES = 5

_HASTE: dict[Pace, float] = {"usual": 0, "brisk": 2, "lightning": 6}
"""How many people too many in each group are as bad as hurrying so."""


def plan(people: int, minutes: int, rules: Rules, tables: int | None = None) -> Proposal:
    """Everyone plays alone if that fits; else in the pleasantest groups that fit; else the shortest game."""
    alone = [people] if people <= MOST_PLANNED_SEATS else []
    most = min(MOST_PLANNED_SEATS, people // 2)
    in_groups = _of_tables(tables, most) if tables else range(FEWEST_GROUPS, most + 1)
    choices = [
        _proposal(Occasion(people=people, minutes=minutes, rules=rules, tables=tables), seats, pace)
        for seats in (*alone, *in_groups)
        for pace in paces_for(seats)
    ]
    if fitting := [choice for choice in choices if choice.fits]:
        return min(fitting, key=lambda choice: (choice.seating == "groups", _awkwardness(people, choice)))
    return min(choices, key=lambda choice: (choice.minutes_high, -choice.groups))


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


def _proposal(occasion: Occasion, seats: int, pace: Pace) -> Proposal:
    people, minutes, rules, tables = occasion.people, occasion.minutes, occasion.rules, occasion.tables
    figure, largest = figures.nearest(seats, rules), ceil(people / seats)
    expected = forecast(figure.outlook, figure.deck, rules, PACES[pace])
    return Proposal(
        **dict(expected),
        fits=expected.minutes_high <= minutes,
        games_in_slot=max(1, (minutes + BREAK_MINUTES) // (expected.minutes + BREAK_MINUTES)),
        seating="individual" if seats == people else "groups",
        groups=seats,
        tables_per_group=ceil(tables / seats) if tables and seats != people else None,
        smallest_group=people // seats,
        largest_group=largest,
        crowded=largest > LARGEST_TABLE and not tables,
        deck=figure.deck,
        pace=pace,
        durations=PACES[pace],
    )
