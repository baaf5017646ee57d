"""The answer is typed. After the close a host may accept further spellings."""

from collections.abc import Sequence
from functools import cached_property

from vampir_common.languages import Language
from vampir_quiz.contracts.questions import (
    TypedQuestion,
)
from vampir_quiz.contracts.terms import LONGEST_SPELLING, Given
from vampir_quiz.contracts.views import Asked, Results
from vampir_quiz.kinds.dice import Dice
from vampir_quiz.kinds.kind import Kind, Row
from vampir_quiz.kinds.texts import folded, grouped, tidied


class Typed(Kind[TypedQuestion, str]):
    lingers = 6_000

    @cached_property
    def _spellings(self) -> set[str]:
        return {*map(folded, self.question.accepted)}

    def checked(self, given: Given) -> str | None:
        return tidied(given, LONGEST_SPELLING) if isinstance(given, str) else None

    def is_right(self, given: str) -> bool:
        return folded(given) in self._spellings or folded(given) in self.approved

    def results(self, answers: Sequence[str]) -> Results:
        """The author's spellings alone: what a guest typed stays off the TV even once it counts."""
        return Results(correct=[], split={}, accepted=self.question.accepted)

    def for_review(self, given: str, closed: bool) -> list[str]:
        return [given] if closed and folded(given) not in self._spellings else []

    def given_text(self, given: str, language: Language) -> str:
        return given

    def key_texts(self, language: Language) -> list[str]:
        return self.question.accepted[:1]

    def rows(self, answers: Sequence[str], language: Language) -> list[Row]:
        return [Row(text, count, self.is_right(text)) for text, count in grouped(answers)]

    @staticmethod
    def guess(asked: Asked, chance: Dice) -> Given:
        return chance.choice(["56", "56", "54", "65", "elli altı"])
