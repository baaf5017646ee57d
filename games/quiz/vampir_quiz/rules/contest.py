"""A quiz in progress, and how each event changes it."""

from dataclasses import dataclass, field
from typing import cast

from vampir_common.contracts.base import Event, MemberId, SeatId
from vampir_common.contracts.room.events import GameStarted, RematchCalled
from vampir_common.room.state import Room
from vampir_quiz.contracts import events
from vampir_quiz.contracts.questions import Question
from vampir_quiz.contracts.terms import QuizPhase, QuizRules


@dataclass(slots=True)
class Player:
    points: int = 0
    streak: int = 0
    """Right answers in a row."""
    out_at: int | None = None
    """The number of the question that put them out of a Survival."""


@dataclass
class Contest:
    room: Room
    title: str | None = None
    questions: list[Question] = field(default_factory=list)
    rules: QuizRules = field(default_factory=QuizRules)
    players: dict[MemberId, Player] = field(default_factory=dict)
    number: int = 0
    posed: Question | None = None
    answers: dict[MemberId, events.AnswerGiven] = field(default_factory=dict)
    closed: events.QuestionClosed | None = None
    leader: SeatId | None = None

    @property
    def phase(self) -> QuizPhase:
        return cast(QuizPhase, self.room.phase_name)

    def is_expected(self, member: MemberId) -> bool:
        player = self.players.get(member)
        return player is not None and player.out_at is None and not self.room.members[member].kicked

    def expected(self) -> list[MemberId]:
        return [member for member in self.players if self.is_expected(member)]

    def is_decided(self) -> bool:
        last_standing = self.rules.mode == "survival" and len(self.expected()) < min(2, len(self.players))
        return last_standing or self.number == len(self.questions)

    def evolve(self, event: Event) -> None:
        match event:
            case events.AnswerGiven():
                self.answers[event.member] = event
            case events.PlayersEntered():
                self.players |= {member: Player() for member in event.members}
            case events.QuestionPosed():
                self.number += 1
                self.posed, self.answers, self.closed = event.question, {}, None
            case events.QuestionClosed():
                self._mark(event)
            case events.LeadTaken():
                self.leader = event.seat
            case events.QuestionsLoaded():
                self.title, self.questions = event.title, event.questions
            case events.QuizConfigured():
                self.rules = event.rules
            case GameStarted() | RematchCalled():
                self.players, self.answers, self.number = {}, {}, 0
                self.posed = self.closed = self.leader = None

    def _mark(self, closed: events.QuestionClosed) -> None:
        self.closed = closed
        for member, points in closed.points.items():
            self.players[member].points += points
            self.players[member].streak += 1
        for member in closed.missed:
            self.players[member].streak = 0
        for member in closed.out:
            self.players[member].out_at = self.number
