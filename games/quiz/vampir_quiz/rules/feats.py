"""What players did in a quiz that may earn an award. Only questions with a right answer count."""

from collections import Counter
from collections.abc import Iterator

from vampir_common.contracts.base import MemberId
from vampir_common.contracts.room.evening import Feat
from vampir_common.ranks import ranks
from vampir_quiz.contracts.events import QuestionClosed
from vampir_quiz.rules.contest import Contest

SHORTEST_STREAK = 3
SMALLEST_CLIMB = 3
FEWEST_WHO_MISSED = 2
"""Below this, being the only one who is right is no feat."""


def feats_of(contest: Contest) -> list[Feat]:
    closes = list(contest.scored_closes.values())
    # In Survival, points are not what ranks.
    climbs = _climbs(contest, closes) if contest.rules.mode == "classic" else ()
    return [*_fastest(closes), *_streaks(closes), *climbs, *_lone_answers(closes)]


def _fastest(closes: list[QuestionClosed]) -> Iterator[Feat]:
    for quickest in filter(None, (closed.quickest for closed in closes)):
        yield Feat(kind="fastest", by=quickest.member, measure=max(quickest.elapsed, 1), tally="least")


def _streaks(closes: list[QuestionClosed]) -> Iterator[Feat]:
    running, longest = Counter[MemberId](), Counter[MemberId]()
    for closed in closes:
        running = Counter({member: running[member] + 1 for member in closed.points})
        longest |= running
    for member, length in longest.items():
        if length >= SHORTEST_STREAK:
            yield Feat(kind="streak", by=member, measure=length, tally="most")


def _climbs(contest: Contest, closes: list[QuestionClosed]) -> Iterator[Feat]:
    """Places made up from half-time to the end."""
    halfway = Counter(dict.fromkeys(contest.players, 0))
    for closed in closes[: len(closes) // 2]:
        halfway.update(closed.gains)
    was = ranks(halfway)
    for member, rank in ranks({member: one.points for member, one in contest.players.items()}).items():
        if was[member] - rank >= SMALLEST_CLIMB:
            yield Feat(kind="comeback", by=member, measure=was[member] - rank, tally="most")


def _lone_answers(closes: list[QuestionClosed]) -> Iterator[Feat]:
    for closed in closes:
        if len(closed.points) == 1 and len(closed.missed) >= FEWEST_WHO_MISSED:
            yield Feat(kind="lone_right", by=next(iter(closed.points)), measure=1)
