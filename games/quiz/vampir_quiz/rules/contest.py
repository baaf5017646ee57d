"""A quiz in progress, and how each event changes it."""

from dataclasses import dataclass, field
from typing import cast

from vampir_common.contracts.base import Event, MemberId, SeatId
from vampir_common.contracts.room.events import GameStarted, RematchCalled
from vampir_common.room.state import Room
from vampir_quiz.contracts import events
from vampir_quiz.contracts.questions import Question
from vampir_quiz.contracts.terms import QuizPhase, QuizRules
from vampir_quiz.kinds import AnyKind, kind_of


@dataclass(frozen=True, slots=True)
class Player:
    points: int = 0
    streak: int = 0
    """Right answers in a row."""
    out_at: int | None = None
    """The `number` of the question that put them out of a Survival."""


@dataclass
class Contest:
    room: Room
    title: str | None = None
    questions: list[Question] = field(default_factory=list)
    rules: QuizRules = field(default_factory=QuizRules)
    players: dict[MemberId, Player] = field(default_factory=dict)
    number: int = 0
    """Of the question in the set. The hall is told `round`, which skips slides."""
    round: int = 0
    kind: AnyKind | None = None
    """The question that is posed."""
    media_key: str | None = None
    replays: int = 0
    answers: dict[MemberId, events.AnswerGiven] = field(default_factory=dict)
    closed: events.QuestionClosed | None = None
    scored_closes: dict[int, events.QuestionClosed] = field(default_factory=dict)
    """By `number`: of each question that had a right answer."""
    leader: SeatId | None = None
    _players_before: dict[MemberId, Player] = field(default_factory=dict)
    _leader_before: SeatId | None = None

    @property
    def phase(self) -> QuizPhase:
        return cast(QuizPhase, self.room.phase_name)

    @property
    def has_scored(self) -> bool:
        """Whether a question with a right answer has closed."""
        return bool(self.scored_closes)

    def is_expected(self, member: MemberId) -> bool:
        """Those who are out of a Survival still have opinions."""
        if member not in self.players or self.room.members[member].kicked:
            return False
        return self.players[member].out_at is None or (self.kind is not None and not self.kind.scored)

    def expected(self) -> list[MemberId]:
        return [member for member in self.players if self.is_expected(member)]

    def survivors(self) -> int:
        members = self.room.members
        return sum(one.out_at is None and not members[member].kicked for member, one in self.players.items())

    def before(self, member: MemberId) -> Player:
        """As they stood before the posed question."""
        return self._players_before.get(member) or self.players[member]

    def is_decided(self) -> bool:
        last_standing = self.rules.mode == "survival" and self.survivors() < min(2, len(self.players))
        return last_standing or self.number == len(self.questions)

    def shows_board(self) -> bool:
        """Only if the question could change it, and another can: otherwise it gives the podium away."""
        to_come = any(kind_of(one).scored for one in self.questions[self.number :])
        return self.kind is not None and self.kind.scored and to_come and not self.is_decided()

    def evolve(self, event: Event) -> None:
        match event:
            case events.AnswerGiven():
                self.answers[event.member] = event
            case events.PlayersEntered():
                self.players |= {member: Player() for member in event.members}
            case events.QuestionPosed():
                self.kind, self.answers, self.closed = kind_of(event.question), {}, None
                self.media_key, self.replays = event.media_key, 0
                self.number += 1
                self.round += self.kind.takes_answers
                self._players_before, self._leader_before = {}, self.leader
            case events.TextsApproved() if self.kind:
                self.kind = self.kind.approving(event.texts, event.approved)
            case events.QuestionClosed():
                self._players_before = dict(self.players)
                self._mark(event)
            case events.QuestionRescored():
                self.leader = self._leader_before
                self._mark(event.closed)
            case events.SoundReplayed():
                self.replays += 1
            case events.LeadTaken():
                self.leader = event.seat
            case events.QuestionsLoaded():
                self.title, self.questions = event.title, event.questions
            case events.QuizConfigured():
                self.rules = event.rules
            case GameStarted() | RematchCalled():
                self.players, self.answers, self._players_before = {}, {}, {}
                self.scored_closes = {}
                self.number = self.round = 0
                self.kind = self.closed = self.leader = self._leader_before = None

    def _mark(self, closed: events.QuestionClosed) -> None:
        self.closed = closed
        if self.kind and self.kind.scored:
            self.scored_closes[self.number] = closed
        gains, out = closed.gains, set(closed.out)
        for member in (*closed.points, *closed.missed):
            before = self.before(member)
            self.players[member] = Player(
                points=before.points + gains.get(member, 0),
                streak=before.streak + 1 if member in closed.points else 0,
                out_at=self.number if member in out else before.out_at,
            )
