"""What each screen is told. Nothing here reads a question's key, or a result, before `closed` is set."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from vampir_common.contracts.base import MemberId, SeatId
from vampir_common.room.audiences import EVERYONE, SCREENS, STAGE, of_member
from vampir_common.room.game import ViewEntry
from vampir_quiz.contracts.events import QuestionClosed
from vampir_quiz.contracts.questions import Question
from vampir_quiz.contracts.terms import OPTION_IDS
from vampir_quiz.contracts.views import Asked, Mine, Option, Outcome, QuizInfo, QuizPhaseView, Solution
from vampir_quiz.rules import ranking
from vampir_quiz.rules.contest import Contest
from vampir_quiz.rules.ranking import Rankings
from vampir_quiz.rules.references import need_letters

LEADERS, STARS = 10, 5
SMALL_ROOM = 30
"""Beyond it, telling every phone of every answer would cost too much."""


def game_entries(contest: Contest, rankings: Rankings) -> Iterator[ViewEntry]:
    room, question = contest.room, contest.posed
    yield EVERYONE, "phase", QuizPhaseView(id=room.phase, name=contest.phase, round=contest.number)
    seconds = sum(one.seconds for one in contest.questions)
    yield (
        EVERYONE,
        "bill",
        QuizInfo(title=contest.title, questions=len(contest.questions), seconds=seconds, rules=contest.rules),
    )
    if question is None:
        return
    yield STAGE, "leaders", ranking.best(rankings.seats.values(), LEADERS)
    if room.seating == "groups":
        yield STAGE, "stars", ranking.best(islice(rankings.players.values(), STARS), STARS)
    if contest.phase == "final":
        yield EVERYONE, "game", room.game
        yield EVERYONE, "podium", ranking.podium(rankings.seats)
        return
    texts = [] if contest.phase == "reading" else question.options
    options = [Option(id=option, text=text) for option, text in zip(OPTION_IDS, texts, strict=False)]
    if need_letters(texts):
        options = [option | {"lettered": True} for option in options]
    yield EVERYONE, "asked", Asked(text=question.question, base=question.base, options=options)
    if contest.closed:
        yield EVERYONE, "solution", _solution(contest, question, contest.closed)


def seat_entries(contest: Contest, rankings: Rankings, seat: SeatId) -> Iterator[ViewEntry]:
    """Of the member whose own seat it is."""
    if seat in rankings.players:
        yield of_member(seat), "mine", _mine(contest, rankings.players, seat)
        if contest.phase in ("reading", "question") and contest.is_expected(seat):
            yield (
                STAGE if len(contest.players) <= SMALL_ROOM else SCREENS,
                f"answered/{seat}",
                seat in contest.answers,
            )
    if table := rankings.seats.get(rankings.tables.get(seat, "")):
        yield of_member(seat), "table", table


def _solution(contest: Contest, question: Question, closed: QuestionClosed) -> Solution:
    split = Counter(answer.option for answer in contest.answers.values())
    return Solution(
        correct=question.key,
        split={option: split[option] for option in OPTION_IDS[: len(question.options)]},
        silent=len(closed.points) + len(closed.missed) - len(contest.answers),
        explanation=question.explanation,
        out=len(closed.out),
        left=len(contest.expected()),
        reprieve=contest.rules.mode == "survival" and bool(closed.missed) and not closed.out,
        last=contest.is_decided(),
    )


def _mine(contest: Contest, players: ranking.Ranking, member: MemberId) -> Mine:
    row, answer, closed = players[member], contest.answers.get(member), contest.closed
    streak = contest.players[member].streak
    mine = Mine(points=row["points"], streak=streak, rank=row["rank"], of=len(players), out=row["out"])
    if answer:
        mine["answer"] = answer.option
    if closed and (answer or member in closed.missed):
        mine["outcome"] = Outcome(
            verdict="right" if member in closed.points else "wrong" if answer else "silent",
            points=closed.points.get(member, 0),
            elapsed=answer.elapsed if answer else None,
        )
    return mine
