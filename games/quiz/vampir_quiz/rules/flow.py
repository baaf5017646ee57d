"""How one phase leads to the next: reading, question, answer, leaderboard, and round again. Or a slide."""

from collections.abc import Callable

from vampir_common.contracts.base import Millis
from vampir_common.contracts.room.events import ClockSet, GameFinished, Score
from vampir_common.room import clock
from vampir_common.room.game import Events, Moment
from vampir_quiz.contracts import events
from vampir_quiz.contracts.terms import QuizPhase, QuizRules
from vampir_quiz.kinds import kind_of
from vampir_quiz.rules import media, ranking
from vampir_quiz.rules.contest import Contest
from vampir_quiz.rules.feats import feats_of
from vampir_quiz.rules.marking import marked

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
    kind = kind_of(contest.questions[contest.number])
    yield events.QuestionPosed(
        question=kind.posed(moment.chance), media_key=media.new_key(kind.question, moment)
    )
    if kind.takes_answers:
        length = READING + READING_PER_LETTER * len(kind.question.question)
        yield from clock.open_timed(contest.room, "reading", length, moment.now)
    else:
        yield from _linger(contest, "slide", 1000 * kind.question.seconds, moment)


def approve(contest: Contest, texts: list[str], approved: bool) -> Events:
    yield events.TextsApproved(texts=texts, approved=approved)
    if (closed := contest.closed) and contest.kind and contest.kind.scored:
        yield events.QuestionRescored(closed=marked(contest, closed.asked, closed.limit))
        yield from _note_lead(contest)


def configure(contest: Contest, rules: QuizRules, moment: Moment) -> Events:
    switched = rules.autoplay != contest.rules.autoplay
    yield events.QuizConfigured(rules=rules)
    if switched and contest.phase in ("answer", "board", "slide"):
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
    yield GameFinished(
        game=contest.room.game,
        scores=scores,
        kind=contest.room.kind,
        played=contest.has_scored,
        feats=feats_of(contest),
    )
    yield from clock.open_untimed(contest.room, "final")


def _let_in(contest: Contest) -> Events:
    if not contest.round or (contest.rules.late_join and contest.rules.mode == "classic"):
        present = [member.id for member in contest.room.present.values()]
        if newcomers := [member for member in present if member not in contest.players]:
            yield events.PlayersEntered(members=newcomers)


def _open_answers(contest: Contest, moment: Moment) -> Events:
    assert contest.kind
    yield from _let_in(contest)
    grace = SURVIVAL_GRACE if contest.rules.mode == "survival" else 0
    yield from clock.open_timed(
        contest.room, "question", 1000 * contest.kind.question.seconds, moment.now, grace=grace
    )


def _solve(contest: Contest, moment: Moment) -> Events:
    kind, timer = contest.kind, contest.room.clock
    assert kind
    assert timer
    asked = list(dict.fromkeys([*contest.expected(), *contest.answers]))
    yield marked(contest, asked, timer.length + timer.requested)
    if kind.scored:
        yield from _note_lead(contest)
    length = AUTOPLAY + kind.lingers + AUTOPLAY_PER_LETTER * len(kind.question.explanation)
    yield from _linger(contest, "answer", length, moment)


def _note_lead(contest: Contest) -> Events:
    firsts = [seat for seat in ranking.of_seats(contest).values() if seat["rank"] == 1]
    if len(firsts) == 1 and firsts[0]["points"] and firsts[0]["id"] != contest.leader:
        yield events.LeadTaken(seat=firsts[0]["id"], name=firsts[0]["name"], points=firsts[0]["points"])


def _show_board(contest: Contest, moment: Moment) -> Events:
    return _linger(contest, "board", AUTOPLAY, moment) if contest.shows_board() else _go_on(contest, moment)


def _go_on(contest: Contest, moment: Moment) -> Events:
    return finish(contest) if contest.is_decided() else pose(contest, moment)


def _linger(contest: Contest, phase: QuizPhase, length: Millis, moment: Moment) -> Events:
    if contest.rules.autoplay:
        return clock.open_timed(contest.room, phase, length, moment.now)
    return clock.open_untimed(contest.room, phase)


_AT_THE_CLOSE: dict[QuizPhase, Callable[[Contest, Moment], Events]] = {
    "reading": _open_answers,
    "question": _solve,
    "answer": _show_board,
    "board": _go_on,
    "slide": _go_on,
}
