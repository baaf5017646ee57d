"""What screens are told of a quiz."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId, MemberId, Millis
from vampir_common.contracts.media import ShownPicture
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.views import Named, RoomView
from vampir_quiz.contracts.terms import Base, Given, OptionId, QuestionKind, QuizPhase, QuizRules


class QuizPhaseView(TypedDict):
    id: int
    name: QuizPhase
    round: int
    """The question's number, from 1. Slides do not count."""


class QuizInfo(TypedDict):
    """The quiz that is being played, or will be."""

    title: str | None
    questions: int
    """Slides do not count."""
    scored: bool
    """Whether any has a right answer."""
    seconds: int
    """All its questions' time limits together."""
    rules: QuizRules


class Option(TypedDict):
    id: OptionId
    text: str
    lettered: NotRequired[Literal[True]]
    """To be shown with its letter, by which another option speaks of it."""
    picture: NotRequired[ShownPicture]
    """With one, `text` may be empty until the answer."""


class Form(TypedDict):
    """What a question's kind adds to its text."""

    options: list[Option]
    """Empty while the question is being read."""
    unit: NotRequired[str]
    """Of an estimate."""
    top: NotRequired[int]
    """A rating's highest mark. `low` and `high` name its ends."""
    low: NotRequired[str]
    high: NotRequired[str]
    words: NotRequired[int]
    """How many a player may send to a cloud."""
    body: NotRequired[str]
    """A slide's text."""


class Asked(Form):
    kind: QuestionKind
    text: str
    base: Base
    scored: bool
    """Otherwise no answer is right or wrong."""
    picture: NotRequired[ShownPicture]
    sound: NotRequired[Literal[True]]
    """The stage has it as `clip`."""


class PlayedClip(TypedDict):
    key: str
    ms: Millis
    replays: int
    """Each time that it rises, the sound starts again."""


class NumberLine(TypedDict):
    target: float
    margin: float
    ticks: list[float]
    bars: list[int]
    """Estimates, in even steps from the first tick to the last. Those beyond count at the ends."""
    closest: float | None


class Word(TypedDict):
    text: str
    count: int


class Written(TypedDict):
    """A guest's text."""

    id: str
    """The same for texts that count as one."""
    text: str


class Results(TypedDict):
    """What a question's kind makes of the answers."""

    correct: list[OptionId]
    """For an ordering, every option in its place."""
    split: dict[OptionId, int]
    """How many chose each option or, in an ordering, put it in its place."""
    accepted: NotRequired[list[str]]
    """A typed answer, in its author's spellings."""
    line: NotRequired[NumberLine]
    ratings: NotRequired[list[int]]
    """How many gave each mark, from 1."""
    cloud: NotRequired[list[Word]]
    """Approved words, the commonest first."""


class Solution(Results):
    answers: int
    right: int
    partly: int
    """How many earned points without being right."""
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
    board: bool
    """The leaderboard comes next."""


class Outcome(TypedDict):
    """One player's result for the closed question."""

    verdict: Literal["right", "partly", "wrong", "silent", "counted"]
    """`counted` where no answer is right or wrong."""
    points: int
    elapsed: Millis | None


class Mine(TypedDict):
    """A player's own state. A guest who only watches has none."""

    points: int
    streak: int
    rank: int
    of: int
    out: bool
    answer: NotRequired[Given]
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
    clip: PlayedClip
    leaders: list[Leader]
    """The best ten seats: tables in groups, and otherwise players."""
    stars: list[Leader]
    """In groups: the best five players."""

    # The desk
    written: dict[MemberId, list[Written]]
    """What a host may approve: a cloud's words as they come, and wrong spellings after the close."""
    approved: list[Written]
    refused: list[str]
    """The ids of those that were turned down or taken back."""
    problem: Refusal
    """Why the quiz cannot start yet."""
