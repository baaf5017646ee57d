from typing import Literal

from pydantic import Field

from vampir_common.contracts.base import Event, Frozen, MemberId, Millis, SeatId
from vampir_quiz.contracts.questions import Question
from vampir_quiz.contracts.terms import Given, OptionId, QuizRules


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
    media_key: str | None = None
    """A secret from which the addresses of its pictures and sound are made."""


class SoundReplayed(Event):
    type: Literal["sound_replayed"] = "sound_replayed"


class AnswerGiven(Event):
    type: Literal["answer_given"] = "answer_given"
    member: MemberId
    option: OptionId | None = None
    value: Given | None = None
    """In place of `option`."""
    elapsed: Millis
    """By the server's clock, without pauses."""

    @property
    def given(self) -> Given:
        return self.value if self.value is not None else self.option or ""


class TextsApproved(Event):
    type: Literal["texts_approved"] = "texts_approved"
    texts: list[str]
    approved: bool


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
    partial: dict[MemberId, int] = Field(default_factory=dict)
    """Those of `missed` who earned something."""
    polled: list[MemberId] = Field(default_factory=list)
    """Everyone who was expected to answer, if no answer is right or wrong."""
    limit: Millis = 0
    """The time against which speed was scored."""

    @property
    def asked(self) -> list[MemberId]:
        return [*self.points, *self.missed, *self.polled]

    @property
    def gains(self) -> dict[MemberId, int]:
        return self.points | self.partial


class QuestionRescored(Event):
    """Takes the place of the last close, and of any lead that was taken by it."""

    type: Literal["question_rescored"] = "question_rescored"
    closed: QuestionClosed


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
    | SoundReplayed
    | AnswerGiven
    | TextsApproved
    | QuestionClosed
    | QuestionRescored
    | LeadTaken
    | QuizDecided
)
