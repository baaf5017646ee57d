"""How one phase leads to the next: reading, question, answer, leaderboard, and round again."""

from collections.abc import Callable

from vampir_common.contracts.base import Millis
from vampir_common.contracts.room.events import ClockSet, GameFinished, Score
from vampir_common.room import clock
from vampir_common.room.game import Events, Moment
from vampir_quiz.contracts import events
from vampir_quiz.contracts.questions import Question
from vampir_quiz.contracts.terms import QuizPhase, QuizRules
from vampir_quiz.rules import ranking, scoring
from vampir_quiz.rules.contest import Contest
from vampir_quiz.rules.shuffling import shuffled

READING: Millis = 3_000
READING_PER_LETTER: Millis = 25
SURVIVAL_GRACE: Millis = 250
AUTOPLAY: Millis = 6_000
AUTOPLAY_PER_LETTER: Millis = 40
"""Of the explanation."""


def close_phase(contest: Contest, moment: Moment) -> Events:
    return _AT_THE_CLOSE[contest.phase](contest, moment)


def pose(contest: Contest, moment: Moment) -> Events:
    yield from _let_in(contest)
    question = shuffled(contest.questions[contest.number], moment.chance)
    yield events.QuestionPosed(question=question)
    length = READING + READING_PER_LETTER * len(question.question)
    yield from clock.open_timed(contest.room, "reading", length, moment.now)


def configure(contest: Contest, rules: QuizRules, moment: Moment) -> Events:
    switched = rules.autoplay != contest.rules.autoplay
    yield events.QuizConfigured(rules=rules)
    if switched and contest.phase in ("answer", "board"):
        yield from (
            clock.start(contest.room, AUTOPLAY, moment.now) if rules.autoplay else [ClockSet(clock=None)]
        )


def finish(contest: Contest) -> Events:
    seats = ranking.of_seats(contest)
    yield events.QuizDecided(
        podium=[
            events.Placing(
                seat=seat["id"],
                name=seat["name"],
                rank=seat["rank"],
                points=seat["points"],
                more=seat.get("more", 0),
            )
            for seat in ranking.podium(seats)
        ]
    )
    scores = {
        key: Score(name=seat["name"], points=seat["points"], merit=ranking.merit(seat, seats))
        for key, seat in seats.items()
    }
    played = contest.number > 1 or contest.closed is not None
    yield GameFinished(game=contest.room.game, scores=scores, kind=contest.room.kind, played=played)
    yield from clock.open_untimed(contest.room, "final")


def _let_in(contest: Contest) -> Events:
    if not contest.number or (contest.rules.late_join and contest.rules.mode == "classic"):
        present = [member.id for member in contest.room.present.values()]
        if newcomers := [member for member in present if member not in contest.players]:
            yield events.PlayersEntered(members=newcomers)


def _open_answers(contest: Contest, moment: Moment) -> Events:
    assert contest.posed
    yield from _let_in(contest)
    grace = SURVIVAL_GRACE if contest.rules.mode == "survival" else 0
    yield from clock.open_timed(
        contest.room, "question", 1000 * contest.posed.seconds, moment.now, grace=grace
    )


def _solve(contest: Contest, moment: Moment) -> Events:
    assert contest.posed
    yield _marked(contest, contest.posed)
    firsts = [seat for seat in ranking.of_seats(contest).values() if seat["rank"] == 1]
    if len(firsts) == 1 and firsts[0]["points"] and firsts[0]["id"] != contest.leader:
        yield events.LeadTaken(seat=firsts[0]["id"], name=firsts[0]["name"], points=firsts[0]["points"])
    yield from _linger(contest, "answer", AUTOPLAY_PER_LETTER * len(contest.posed.explanation), moment)


def _marked(contest: Contest, question: Question) -> events.QuestionClosed:
    room = contest.room
    assert room.clock
    limit = room.clock.length + room.clock.requested
    key = question.key
    right = [answer for answer in contest.answers.values() if answer.option in key]
    # An answer stands even if its player is kicked meanwhile, so that an undo loses nothing.
    points = {
        one.member: scoring.points_for(
            question.base, one.elapsed, limit, contest.players[one.member].streak, contest.rules
        )
        for one in right
    }
    asked = dict.fromkeys([*contest.expected(), *contest.answers])
    missed = [member for member in asked if member not in points]
    staying = [answer for answer in right if contest.is_expected(answer.member)]
    first = min(staying, key=lambda answer: answer.elapsed, default=None)
    return events.QuestionClosed(
        points=points,
        missed=missed,
        out=missed if staying and contest.rules.mode == "survival" else [],
        quickest=events.Quickest(
            member=first.member, name=room.seats[first.member].name, elapsed=first.elapsed
        )
        if first
        else None,
    )


def _show_board(contest: Contest, moment: Moment) -> Events:
    return finish(contest) if contest.is_decided() else _linger(contest, "board", 0, moment)


def _go_on(contest: Contest, moment: Moment) -> Events:
    return finish(contest) if contest.is_decided() else pose(contest, moment)


def _linger(contest: Contest, phase: QuizPhase, extra: Millis, moment: Moment) -> Events:
    if contest.rules.autoplay:
        return clock.open_timed(contest.room, phase, AUTOPLAY + extra, moment.now)
    return clock.open_untimed(contest.room, phase)


_AT_THE_CLOSE: dict[QuizPhase, Callable[[Contest, Moment], Events]] = {
    "reading": _open_answers,
    "question": _solve,
    "answer": _show_board,
    "board": _go_on,
}
