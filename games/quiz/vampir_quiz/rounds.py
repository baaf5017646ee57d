"""A quiz's questions as they were played, from its events. Pure."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from vampir_common.contracts.base import Event, MemberId
from vampir_quiz.contracts import events
from vampir_quiz.contracts.questions import Question
from vampir_quiz.kinds import AnyKind, kind_of


@dataclass
class Round:
    number: int
    """As the hall saw it: slides do not count."""
    kind: AnyKind
    """With what the host approved."""
    closed: events.QuestionClosed
    """As it was last scored."""
    answers: dict[MemberId, events.AnswerGiven] = field(default_factory=dict)
    lead: events.LeadTaken | None = None

    @property
    def question(self) -> Question:
        question: Question = self.kind.question
        return question

    @property
    def right(self) -> int:
        return len(self.closed.points)

    @property
    def asked(self) -> int:
        return len(self.closed.asked)


def rounds_of(happened: Iterable[Event]) -> list[Round]:
    """Those that closed, so neither slides nor a question that an early end dropped."""
    rounds: list[Round] = []
    kind, answers = None, dict[MemberId, events.AnswerGiven]()
    for event in happened:
        match event:
            case events.QuestionPosed():
                kind, answers = kind_of(event.question), {}
            case events.AnswerGiven():
                answers[event.member] = event
            case events.QuestionClosed() if kind:
                rounds.append(Round(len(rounds) + 1, kind, event, answers))
            case events.TextsApproved() if kind:
                before, kind = kind, kind.approving(event.texts, event.approved)
                if rounds and rounds[-1].kind is before:
                    rounds[-1].kind = kind
            case events.QuestionRescored():
                rounds[-1].closed, rounds[-1].lead = event.closed, None
            case events.LeadTaken():
                rounds[-1].lead = event
    return rounds
