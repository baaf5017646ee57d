"""What screens are told of a quiz."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId, MemberId, Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.views import Named, RoomView
from vampir_quiz.contracts.terms import Base, OptionId, QuizPhase, QuizRules


class QuizPhaseView(TypedDict):
    id: int
    name: QuizPhase
    round: int
    """The question's number, from 1."""


class QuizInfo(TypedDict):
    """The quiz that is being played, or will be."""

    title: str | None
    questions: int
    seconds: int
    """All its questions' time limits together."""
    rules: QuizRules


class Option(TypedDict):
    id: OptionId
    text: str
    lettered: NotRequired[Literal[True]]
    """To be shown with its letter, by which another option speaks of it."""


class Asked(TypedDict):
    text: str
    base: Base
    options: list[Option]
    """Empty while the question is being read."""


class Solution(TypedDict):
    correct: list[OptionId]
    split: dict[OptionId, int]
    silent: int
    explanation: str
    out: int
    """How many this question put out of a Survival."""
    left: int
    """How many play on."""
    reprieve: bool
    """Everyone missed it, so nobody is out."""
    last: bool
    """The final comes next."""


class Outcome(TypedDict):
    """One player's result for the closed question."""

    verdict: Literal["right", "wrong", "silent"]
    points: int
    elapsed: Millis | None


class Mine(TypedDict):
    """A player's own state. A guest who only watches has none."""

    points: int
    streak: int
    rank: int
    of: int
    out: bool
    answer: NotRequired[OptionId]
    outcome: NotRequired[Outcome]


class Leader(Named):
    """A player, or a table with the mean of its players."""

    rank: int
    points: int
    gained: int
    was: int
    """Its rank before the last closed question."""
    out: bool
    more: NotRequired[int]
    """On the last of `podium` or `leaders`: how many more share its rank."""


class QuizView(RoomView, total=False):
    """All that one viewer may know."""

    # Everyone
    phase: QuizPhaseView
    bill: QuizInfo
    asked: Asked
    solution: Solution
    """In `answer` and `board`."""
    game: GameId
    """In `final`: ask for the standings and the recap by this id."""
    podium: list[Leader]
    """In `final`: up to ten, of those ranked third or better who have won anything."""

    # A player
    mine: Mine
    table: Leader
    """In groups: the player's table. In `final`, the one at which they finished."""

    # The stage and the desk
    answered: dict[MemberId, bool]
    """In `reading` and `question`: everyone who is expected, and whether their answer is in.

    Phones get it in a small room only.
    """
    leaders: list[Leader]
    """The best ten seats: tables in groups, and otherwise players."""
    stars: list[Leader]
    """In groups: the best five players."""

    # The desk
    problem: Refusal
    """Why the quiz cannot start yet."""
