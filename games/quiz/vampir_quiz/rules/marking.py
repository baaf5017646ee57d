"""What a question's answers earn, and whom it puts out."""

from vampir_common.contracts.base import MemberId, Millis
from vampir_quiz.contracts import events
from vampir_quiz.rules import scoring
from vampir_quiz.rules.contest import Contest


def marked(contest: Contest, asked: list[MemberId], limit: Millis) -> events.QuestionClosed:
    """Reads the players as they stood before the question, so it can be done again."""
    kind, room = contest.kind, contest.room
    assert kind
    if not kind.scored:
        return events.QuestionClosed(points={}, missed=[], out=[], quickest=None, polled=asked)
    rules = contest.rules if kind.pays_for_speed else contest.rules.model_copy(update={"speed": False})
    points, partial = dict[MemberId, int](), dict[MemberId, int]()
    # An answer stands even if its player is kicked meanwhile, so that an undo loses nothing.
    for member, answer in contest.answers.items():
        earned = scoring.points_for(kind.base, kind.credit(answer.given), answer.elapsed, limit, rules)
        if kind.is_right(answer.given):
            points[member] = earned + scoring.bonus_for(kind.base, contest.before(member).streak, rules)
        elif earned:
            partial[member] = earned
    missed = [member for member in asked if member not in points]
    staying = [contest.answers[member] for member in points if not room.members[member].kicked]
    first = min(staying, key=lambda answer: answer.elapsed, default=None)
    return events.QuestionClosed(
        points=points,
        partial=partial,
        missed=missed,
        out=missed if staying and rules.mode == "survival" else [],
        quickest=first
        and events.Quickest(member=first.member, name=room.seats[first.member].name, elapsed=first.elapsed),
        limit=limit,
    )
