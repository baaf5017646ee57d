from typing import Literal

from vampir_common.contracts.base import Event, Frozen, MemberId, Millis, SeatId
from vampir_quiz.contracts.questions import Question
from vampir_quiz.contracts.terms import OptionId, QuizRules


class QuestionsLoaded(Event):
    type: Literal["questions_loaded"] = "questions_loaded"
    title: str
    questions: list[Question]


class QuizConfigured(Event):
    type: Literal["quiz_configured"] = "quiz_configured"
    rules: QuizRules


class PlayersEntered(Event):
    type: Literal["players_entered"] = "players_entered"
    members: list[MemberId]


class QuestionPosed(Event):
    """With its options in the order in which they are shown."""

    type: Literal["question_posed"] = "question_posed"
    question: Question


class AnswerGiven(Event):
    type: Literal["answer_given"] = "answer_given"
    member: MemberId
    option: OptionId
    elapsed: Millis
    """By the server's clock, without pauses."""


class Quickest(Frozen):
    member: MemberId
    name: str
    elapsed: Millis


class QuestionClosed(Event):
    type: Literal["question_closed"] = "question_closed"
    points: dict[MemberId, int]
    """Everyone who was right."""
    missed: list[MemberId]
    """Everyone else who was expected to answer."""
    out: list[MemberId]
    quickest: Quickest | None


class LeadTaken(Event):
    type: Literal["lead_taken"] = "lead_taken"
    seat: SeatId
    name: str
    points: int


class Placing(Frozen):
    seat: SeatId
    name: str
    rank: int
    points: int
    more: int = 0
    """Others of this rank, for whom there was no room."""


class QuizDecided(Event):
    type: Literal["quiz_decided"] = "quiz_decided"
    podium: list[Placing]


QuizEvent = (
    QuestionsLoaded
    | QuizConfigured
    | PlayersEntered
    | QuestionPosed
    | AnswerGiven
    | QuestionClosed
    | LeadTaken
    | QuizDecided
)
