"""The bodies of the HTTP API for the planner."""

from typing import Annotated, Literal

from pydantic import Field

from vampir_common.contracts.base import Frozen
from vampir_common.contracts.room.terms import FEWEST_SEATS, MOST_GROUPS, Capacity, Seating, SlotMinutes
from vampir_werewolf.contracts.terms import Deck, Durations, Rules

Pace = Literal["usual", "brisk", "lightning"]


class Forecast(Frozen):
    """What simulated games say of a deck at a pace, if every clock runs to its end."""

    minutes: int
    """The mean, from the deal to the final."""
    minutes_low: int
    minutes_high: int
    """About one game in ten is shorter than `minutes_low`, and one in ten longer than this."""
    village_win_rate: float
    vampire_win_rate: float
    killer_win_rate: float
    lovers_win_rate: float
    margin: float
    """More games would move no rate by more than this, 19 times in 20. It says nothing of people."""
    simulated_games: int


class Occasion(Frozen):
    people: Capacity
    minutes: SlotMinutes
    tables: Annotated[int, Field(ge=FEWEST_SEATS, le=MOST_GROUPS)] | None = None
    """The venue's. If given, a group is one table, or several where the time is too short for that."""
    individual: bool = False
    """Everyone has a role of their own: in one game if that fits, or else in villages."""
    truce: bool = True
    """In place of that of `rules`, so that no table dies before it has spoken."""
    rules: Rules = Rules()
    """Only `night`, `autopilot` and whether `reveal` is `always` bear on the proposal."""


class Proposal(Forecast):
    fits: bool
    """Nine games in ten end in time. If not, this is the shortest game worth playing."""
    games_in_slot: int
    """How many such games the slot would hold, with a break between them. At least 1."""
    seating: Literal[Seating, "villages"]
    groups: int
    """The number of seats: with `individual` seating, everyone's a group of one. Or else of villages."""
    tables_per_group: int | None
    """The most that share a role, if the venue's tables were given and the plan keeps to them."""
    smallest_group: int
    largest_group: int
    crowded: bool
    """The groups are too large to talk round one table."""
    deck: Deck
    """With villages, that of the largest."""
    truce: bool
    pace: Pace
    durations: Durations


class OwnGame(Frozen):
    """A game as a host has set it. It has as many seats as the deck has roles."""

    deck: Deck
    rules: Rules = Rules()
    durations: Durations = Durations()
    slot_minutes: SlotMinutes | None = None
    villages: Annotated[int, Field(ge=1, le=MOST_GROUPS)] | None = None
    """If so many play it at once, on a hall's clock."""


class FasterPace(Frozen):
    durations: Durations
    minutes: int


class Estimate(Forecast):
    quicker: FasterPace | None
    """If `minutes_high` is past the slot: shorter clocks that fit it, unless those would be too short."""
