"""What many simulated games say of one deck, for any durations."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Literal, cast

from vampir_common.contracts.base import Frozen
from vampir_werewolf.contracts.terms import Durations, Phase, Team
from vampir_werewolf.rules.flow import SHORTEST_RESUMED_DISCUSSION

Span = Literal[
    "intro", "night", "morning", "discussion", "defence", "vote", "revote", "verdict", "last_words",
    "extra", "shot", "fixed",
]  # fmt: skip
"""A clock that a host sets, counted in runs; or `fixed`, the seconds of those that the rules set."""

_SURE = 1.96
"""Standard errors, for 95%."""


@dataclass(frozen=True)
class Outcome:
    winner: Team | None
    course: Sequence[Phase]
    """Its phases, in order."""
    extra_times: int = 0
    """After a tied bite. A fixed night changes no move, so `forecast` adds its time."""

    def spans(self) -> Counter[Span]:
        spans, has_talked = Counter[Span](), False
        spans["extra"] = self.extra_times
        for phase in self.course:
            if phase == "discussion" and has_talked:
                spans["fixed"] += SHORTEST_RESUMED_DISCUSSION // 1000
            else:
                spans["vote" if phase == "poll" else cast(Span, phase)] += 1
            has_talked = phase == "discussion" or (has_talked and phase != "night")
        return +spans


class Outlook(Frozen):
    games: int
    wins: dict[Team, int]
    mean: dict[Span, float]
    short: dict[Span, float]
    """A game that nine in ten outlast."""
    long: dict[Span, float]
    """A game that one in ten outlasts."""

    def share(self, team: Team) -> float:
        return self.wins.get(team, 0) / self.games

    @property
    def margin(self) -> float:
        """How far any share may be off, 19 times in 20: the widest half of their Wilson intervals."""
        spread = max(share * (1 - share) for share in map(self.share, ("village", *self.wins)))
        return _SURE * sqrt(spread * self.games + _SURE**2 / 4) / (self.games + _SURE**2)


def outlook_of(outcomes: Sequence[Outcome], timed: Iterable[Outcome] | None = None) -> Outlook:
    """`timed` give the length, if not these games themselves."""
    usual = Durations()
    by_length = sorted((one.spans() for one in timed or outcomes), key=lambda spans: seconds(spans, usual))

    def mean_between(low: float, high: float) -> dict[Span, float]:
        first = int(low * len(by_length))
        games, total = by_length[first : max(first + 1, round(high * len(by_length)))], Counter[Span]()
        for spans in games:
            total.update(spans)
        return {span: round(runs / len(games), 2) for span, runs in total.items()}

    return Outlook(
        games=len(outcomes),
        wins=Counter(outcome.winner for outcome in outcomes if outcome.winner),
        mean=mean_between(0, 1),
        short=mean_between(0.05, 0.15),
        long=mean_between(0.85, 0.95),
    )


def seconds(spans: Mapping[Span, float], durations: Durations) -> float:
    return sum(runs if span == "fixed" else runs * getattr(durations, span) for span, runs in spans.items())
