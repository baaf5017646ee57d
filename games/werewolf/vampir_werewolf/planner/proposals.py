"""A way to seat a crowd, with what its games say of the time slot."""

from math import ceil
from typing import Literal

from vampir_common.contracts.room.terms import Seating
from vampir_werewolf.contracts.planning import Occasion, Pace, Proposal
from vampir_werewolf.contracts.terms import Setup
from vampir_werewolf.planner.outlook import Outlook
from vampir_werewolf.planner.paces import forecast

LARGEST_GROUP = 12
BREAK_MINUTES = 5


def proposal(
    occasion: Occasion,
    seating: Literal[Seating, "villages"],
    groups: int,
    pace: Pace,
    setup: Setup,
    outlook: Outlook,
) -> Proposal:
    assert setup.deck
    people, minutes, tables = occasion.people, occasion.minutes, occasion.tables
    expected, largest = forecast(outlook, setup.deck, setup.rules, setup.durations), ceil(people / groups)
    at_tables = seating == "groups" or (seating == "villages" and groups == tables)
    return Proposal(
        **dict(expected),
        fits=expected.minutes_high <= minutes,
        games_in_slot=max(1, (minutes + BREAK_MINUTES) // (expected.minutes + BREAK_MINUTES)),
        seating=seating,
        groups=groups,
        tables_per_group=ceil(tables / groups) if tables and at_tables else None,
        smallest_group=people // groups,
        largest_group=largest,
        crowded=seating == "groups" and largest > LARGEST_GROUP and not tables,
        deck=setup.deck,
        truce=setup.rules.truce,
        pace=pace,
        durations=setup.durations,
    )
