"""The quiz, as a room sees it. Everyone answers for themselves, even at a table."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from vampir_common.contracts.base import Command, Event, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.events import RematchCalled
from vampir_common.contracts.room.show import Json
from vampir_common.room import clock
from vampir_common.room.audiences import DESK
from vampir_common.room.game import Decision, Events, Game, Moment, ViewEntry
from vampir_common.room.people import Member
from vampir_common.room.state import Room
from vampir_common.room.talk.channels import ROOM, Voice
from vampir_quiz.contracts import commands, events
from vampir_quiz.contracts.show_items import QuizMaterial
from vampir_quiz.contracts.terms import QuizRules
from vampir_quiz.rules import flow, media, ranking, views
from vampir_quiz.rules.contest import Contest


@dataclass
class Quiz(Game):
    room: Room
    contest: Contest = field(init=False)
    _result: ranking.Rankings | None = None
    """As they stood at the end. Whoever moves or leaves afterwards changes nothing."""
    _rankings: ranking.Rankings | None = field(default=None, compare=False)
    """Kept from one answer to the next, since no answer changes them."""

    def __post_init__(self) -> None:
        self.contest = Contest(self.room)

    def decide(self, command: Command, member: Member | None, moment: Moment) -> Decision:
        match command, self.room.status:
            case commands.Answer() | commands.AnswerWith(), "playing":
                return self._answer(member, command, moment)
            case commands.ApproveTexts(), "playing":
                return self._approve(command)
            case commands.ReplaySound(), "playing":
                return media.replay(self.contest)
            case commands.Advance(), "playing":
                return flow.close_phase(self.contest, moment)
            case commands.LoadQuestions(title=title, questions=questions), "lobby":
                return [events.QuestionsLoaded(title=title, questions=questions)]
            case commands.ConfigureQuiz(rules=rules), status if status == "lobby" or self._scores_alike(
                rules
            ):
                return flow.configure(self.contest, rules, moment)
        return Refusal.WRONG_PHASE

    def start(self, moment: Moment) -> Decision:
        return self._problem() or flow.pose(self.contest, moment)

    def set_up_commands(self, material: Json) -> list[Command]:
        quiz = QuizMaterial.model_validate(material)
        return [
            commands.LoadQuestions(title=quiz.title, questions=quiz.questions),
            commands.ConfigureQuiz(rules=quiz.rules),
        ]

    def run_out(self, moment: Moment) -> Events:
        return flow.close_phase(self.contest, moment)

    def settle(self, moment: Moment) -> Events:
        contest = self.contest
        if contest.phase != "question" or clock.is_paused(self.room):
            return ()
        members = self.room.members
        gone = 0
        for member in filter(contest.is_expected, contest.players.keys() - contest.answers):
            if moment.waits_for(members[member]):
                return ()
            gone += 1
        # If those who answered have gone too, it is the hall's network that has, and the clock must decide.
        if gone and 2 * sum(moment.waits_for(members[one]) for one in contest.answers) <= len(
            contest.answers
        ):
            return ()
        return flow.close_phase(contest, moment)

    def remove(self, seat: SeatId, moment: Moment) -> Decision:
        return Refusal.NO_ACTION  # A kicked player is just not expected, so an undo restores everything.

    def end_early(self, moment: Moment) -> Events:
        return flow.finish(self.contest)

    def evolve(self, event: Event) -> None:
        self.contest.evolve(event)
        if not isinstance(event, events.AnswerGiven):
            self._rankings = None
        if isinstance(event, events.QuizDecided):
            self._result = ranking.of_contest(self.contest)
        elif isinstance(event, RematchCalled):
            self._result = None

    def only_seat_touched(self, event: Event) -> SeatId | None:
        return event.member if isinstance(event, events.AnswerGiven) else None

    def lobby_entries(self) -> Iterator[ViewEntry]:
        if self.room.status == "lobby" and (problem := self._problem()):
            yield DESK, "problem", problem

    def game_entries(self) -> Iterator[ViewEntry]:
        return views.game_entries(self.contest, self._ranked())

    def choice_entries(self, seat: SeatId) -> Iterator[ViewEntry]:
        return views.seat_entries(self.contest, self._ranked(), seat)

    def voice(self, member: Member, usual: Voice) -> Voice:
        """A table may confer on an open question, but nobody may tell the room."""
        is_open = self.contest.phase in ("reading", "question")
        return Voice(writes=usual.at_table, only_reads=(ROOM,)) if is_open else usual

    def _answer(
        self, member: Member | None, command: commands.Answer | commands.AnswerWith, moment: Moment
    ) -> Decision:
        contest = self.contest
        if member is None or member.id not in contest.players:
            return Refusal.NOT_PLAYING
        if not contest.is_expected(member.id):
            return Refusal.KNOCKED_OUT
        if contest.phase != "question" or contest.kind is None:
            return Refusal.WRONG_PHASE
        option = command.option if isinstance(command, commands.Answer) else None
        given = contest.kind.checked(
            command.option if isinstance(command, commands.Answer) else command.value
        )
        if earlier := contest.answers.get(member.id):
            return [] if earlier.given == given else Refusal.ALREADY_ANSWERED
        if given is None:
            return Refusal.BAD_TARGET
        if refusal := clock.bars_input(self.room, moment.stamp):
            return refusal
        elapsed = clock.elapsed(self.room, moment.stamp)
        return [
            events.AnswerGiven(
                member=member.id, option=option, value=None if option else given, elapsed=elapsed
            )
        ]

    def _approve(self, command: commands.ApproveTexts) -> Decision:
        contest, kind = self.contest, self.contest.kind
        if kind is None or command.round != contest.round:
            return Refusal.TOO_LATE
        closed = contest.closed is not None
        written = {text for one in contest.answers.values() for text in kind.for_review(one.given, closed)}
        if not written.union(kind.approved.values()).issuperset(command.texts):
            return Refusal.BAD_TARGET
        unchanged = kind.approving(command.texts, command.approved) == kind
        return [] if unchanged else flow.approve(contest, command.texts, command.approved)

    def _problem(self) -> Refusal | None:
        if not self.contest.questions:
            return Refusal.NO_QUESTIONS
        if not self.room.present:
            return Refusal.NO_PLAYERS
        return None if self.room.occupied() else Refusal.NOBODY_SEATED

    def _scores_alike(self, rules: QuizRules) -> bool:
        now = self.contest.rules
        return (rules.mode, rules.speed, rules.streak) == (now.mode, now.speed, now.streak)

    def _ranked(self) -> ranking.Rankings:
        if self._rankings is None:
            self._rankings = (
                self._result.renamed(self.room) if self._result else ranking.of_contest(self.contest)
            )
        return self._rankings
