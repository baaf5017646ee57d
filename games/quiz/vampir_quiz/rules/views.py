"""What each screen is told. Nothing here reads a question's key, or a result, before `closed` is set."""

from collections.abc import Iterator
from itertools import islice

from vampir_common.contracts.base import MemberId, SeatId
from vampir_common.room.audiences import DESK, EVERYONE, SCREENS, STAGE, of_member
from vampir_common.room.game import ViewEntry
from vampir_quiz.contracts.events import QuestionClosed
from vampir_quiz.contracts.views import Asked, Mine, Outcome, QuizInfo, QuizPhaseView, Solution, Written
from vampir_quiz.kinds import AnyKind, kind_of
from vampir_quiz.kinds.texts import folded
from vampir_quiz.rules import media, ranking
from vampir_quiz.rules.contest import Contest
from vampir_quiz.rules.ranking import Rankings

LEADERS, STARS = 10, 5
SMALL_ROOM = 30
"""Beyond it, telling every phone of every answer would cost too much."""


def game_entries(contest: Contest, rankings: Rankings) -> Iterator[ViewEntry]:
    room, kind = contest.room, contest.kind
    yield EVERYONE, "phase", QuizPhaseView(id=room.phase, name=contest.phase, round=contest.round)
    yield EVERYONE, "bill", _bill(contest)
    if kind is None:
        return
    yield STAGE, "leaders", ranking.best(rankings.seats.values(), LEADERS)
    if room.seating == "groups":
        yield STAGE, "stars", ranking.best(islice(rankings.players.values(), STARS), STARS)
    if contest.phase == "final":
        yield EVERYONE, "game", room.game
        yield EVERYONE, "podium", ranking.podium(rankings.seats)
        return
    yield from media.entries(contest, kind.question, _asked(kind, reading=contest.phase == "reading"))
    if kind.approved:
        yield DESK, "approved", [Written(id=key, text=text) for key, text in kind.approved.items()]
    if kind.refused:
        yield DESK, "refused", sorted(kind.refused)
    if contest.closed:
        yield EVERYONE, "solution", _solution(contest, kind, contest.closed)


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
        if written := _written(contest, seat):
            yield DESK, f"written/{seat}", written
    if table := rankings.seats.get(rankings.tables.get(seat, "")):
        yield of_member(seat), "table", table


def _bill(contest: Contest) -> QuizInfo:
    kinds = [kind_of(one) for one in contest.questions]
    return QuizInfo(
        title=contest.title,
        questions=sum(kind.takes_answers for kind in kinds),
        scored=any(kind.scored for kind in kinds),
        seconds=sum(one.seconds for one in contest.questions),
        rules=contest.rules,
    )


def _asked(kind: AnyKind, reading: bool) -> Asked:
    question, form = kind.question, kind.form()
    if reading:
        form["options"] = []
    asked = Asked(kind=question.kind, text=question.question, base=kind.base, scored=kind.scored, options=[])
    return {**asked, **form}


def _written(contest: Contest, member: MemberId) -> list[Written]:
    answer = contest.answers.get(member)
    if answer is None or contest.kind is None or contest.phase == "final":
        return []
    texts = contest.kind.for_review(answer.given, contest.closed is not None)
    return [Written(id=folded(text), text=text) for text in texts]


def _solution(contest: Contest, kind: AnyKind, closed: QuestionClosed) -> Solution:
    # A kicked guest's opinion goes with them, since no desk is offered their words to take back.
    members = contest.room.members
    given = [one.given for one in contest.answers.values() if kind.scored or not members[one.member].kicked]
    return Solution(
        **kind.results(given),
        answers=len(given),
        right=len(closed.points),
        partly=len(closed.partial),
        silent=len(closed.asked) - len(contest.answers),
        explanation=kind.question.explanation,
        out=len(closed.out),
        left=contest.survivors(),
        reprieve=contest.rules.mode == "survival" and bool(closed.missed) and not closed.out,
        last=contest.is_decided(),
        board=contest.shows_board(),
    )


def _mine(contest: Contest, players: ranking.Ranking, member: MemberId) -> Mine:
    row, answer, closed = players[member], contest.answers.get(member), contest.closed
    streak = contest.players[member].streak
    mine = Mine(points=row["points"], streak=streak, rank=row["rank"], of=len(players), out=row["out"])
    if answer:
        mine["answer"] = answer.given
    if closed and answer:
        points = closed.points.get(member, closed.partial.get(member, 0))
        mine["outcome"] = Outcome(
            verdict="counted"
            if closed.polled
            else "right"
            if member in closed.points
            else "partly"
            if points
            else "wrong",
            points=points,
            elapsed=answer.elapsed,
        )
    elif closed and (member in closed.missed or member in closed.polled):
        mine["outcome"] = Outcome(verdict="silent", points=0, elapsed=None)
    return mine
