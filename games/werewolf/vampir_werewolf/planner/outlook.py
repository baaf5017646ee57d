"""What many simulated games say of one deck, for any durations."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from vampir_common.contracts.base import Frozen
from vampir_werewolf.contracts.terms import Durations

Span = Literal["intro", "night", "morning", "discussion", "vote", "revote", "extra", "shot", "fixed"]
"""A clock that a host sets, counted in runs; or `fixed`, the seconds of those that the rules set."""


@dataclass(frozen=True)
class Outcome:
    village_won: bool
    spans: Counter[Span]


class Outlook(Frozen):
    games: int
    village_wins: int
    mean: dict[Span, float]
    short: dict[Span, float]
    """A game that nine in ten outlast."""
    long: dict[Span, float]
    """A game that one in ten outlasts."""


def outlook_of(outcomes: Sequence[Outcome]) -> Outlook:
    usual = Durations()
    by_length = sorted((outcome.spans for outcome in outcomes), key=lambda spans: seconds(spans, usual))

    def mean_between(low: float, high: float) -> dict[Span, float]:
        first = int(low * len(by_length))
        games = by_length[first : max(first + 1, round(high * len(by_length)))]
        return {span: round(runs / len(games), 2) for span, runs in sum(games, Counter[Span]()).items()}

    return Outlook(
        games=len(outcomes),
        village_wins=sum(outcome.village_won for outcome in outcomes),
        mean=mean_between(0, 1),
        short=mean_between(0.05, 0.15),
        long=mean_between(0.85, 0.95),
    )


def seconds(spans: Mapping[Span, float], durations: Durations) -> float:
    return sum(runs if span == "fixed" else runs * getattr(durations, span) for span, runs in spans.items())
