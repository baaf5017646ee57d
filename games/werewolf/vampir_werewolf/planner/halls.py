"""Halls of simulated villages. They share a clock, so a hall lasts longer than even its slowest village."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from vampir_werewolf.contracts.terms import Phase
from vampir_werewolf.planner.outlook import Outcome, Outlook, outlook_of
from vampir_werewolf.villages.rules.flow import ORDER

HALLS = 200


def in_lock_step(courses: Iterable[Sequence[Phase]]) -> Iterator[Phase]:
    """The phases that a hall opens for villages that need these."""
    waiting = [deque(course) for course in courses]
    while waiting := [course for course in waiting if course]:
        phase = min({course[0] for course in waiting}, key=ORDER.index)
        yield phase
        for course in waiting:
            if course[0] == phase:
                course.popleft()


def hall_outlook(tables: Sequence[tuple[Sequence[Outcome], int]]) -> Outlook:
    """From some games of each deck, and how many villages play it. None bears on another's game."""
    chance = Random(0)

    def hall() -> Outcome:
        villages = [game for games, count in tables for game in chance.choices(games, k=count)]
        return Outcome(None, list(in_lock_step(game.course for game in villages)))

    return outlook_of([game for games, _ in tables for game in games], [hall() for _ in range(HALLS)])
