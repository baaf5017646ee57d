"""What the rules, the report and the bots may ask of a kind of question."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import ClassVar, Generic, NamedTuple, Self, TypeVar

from vampir_common.contracts.base import Millis
from vampir_common.languages import Language
from vampir_common.room.game import Chance
from vampir_quiz.contracts.questions import BaseQuestion, ScoredQuestion
from vampir_quiz.contracts.terms import Base, Given
from vampir_quiz.contracts.views import Asked, Form, Results
from vampir_quiz.kinds.dice import Dice
from vampir_quiz.kinds.texts import folded

Q = TypeVar("Q", bound=BaseQuestion)
A = TypeVar("A", bound=Given)
"""An answer that `checked` has let through."""


class Row(NamedTuple):
    """A line of a question's results, for a reader who may see what guests wrote."""

    text: str
    answers: int
    right: bool | None = None
    """None where nothing is right or wrong."""


@dataclass(frozen=True)
class Kind(ABC, Generic[Q, A]):
    """One question, with the behaviour of its kind."""

    takes_answers: ClassVar[bool] = True
    pays_for_speed: ClassVar[bool] = True
    lingers: ClassVar[Millis] = 0
    """How much longer than usual autoplay shows its results."""

    question: Q
    approved: dict[str, str] = field(default_factory=dict)
    """Guests' texts that a host has let stand, by their folded forms."""
    refused: frozenset[str] = frozenset()
    """The folded forms of those that a host has turned down, so that no desk approves them with the rest."""

    @property
    def scored(self) -> bool:
        """Otherwise no answer is right or wrong, so none touches points, streaks or a Survival."""
        return isinstance(self.question, ScoredQuestion)

    @property
    def base(self) -> Base:
        return self.question.base if isinstance(self.question, ScoredQuestion) else 0

    def posed(self, chance: Chance) -> Q:
        """As it is asked this time. How it uses chance must not depend on the key."""
        return self.question

    def form(self) -> Form:
        """What everyone is told before the close, so it must not depend on the key."""
        return Form(options=[])

    @abstractmethod
    def checked(self, given: Given) -> A | None:
        """As it is stored, or None if it is no answer to this question. It must not depend on the key."""

    def credit(self, given: A) -> Fraction:
        """The share of the points that it earns."""
        return Fraction(self.is_right(given))

    def is_right(self, given: A) -> bool:
        """Only this keeps a streak, and a life."""
        return False

    @abstractmethod
    def results(self, answers: Sequence[A]) -> Results:
        """What everyone is told after the close."""

    def for_review(self, given: A, closed: bool) -> list[str]:
        """The guest's texts that a host may approve now. A host who plays sees them too."""
        return []

    def approving(self, texts: Sequence[str], approved: bool) -> Self:
        named = {folded(text): text for text in texts}
        kept = {key: text for key, text in self.approved.items() if key not in named}
        if approved:
            return replace(self, approved=kept | named, refused=self.refused.difference(named))
        return replace(self, approved=kept, refused=self.refused.union(named))

    @abstractmethod
    def given_text(self, given: A, language: Language) -> str: ...

    def key_texts(self, language: Language) -> list[str]:
        """The right answers, if there are any."""
        return []

    @abstractmethod
    def rows(self, answers: Sequence[A], language: Language) -> list[Row]: ...

    @staticmethod
    @abstractmethod
    def guess(asked: Asked, chance: Dice) -> Given:
        """A bot's, which knows no more than a phone."""
