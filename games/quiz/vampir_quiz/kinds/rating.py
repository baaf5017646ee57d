"""A mark from 1 to 5, or to 10."""

from collections.abc import Sequence

from vampir_common.languages import Language
from vampir_quiz.contracts.questions import (
    RatingQuestion,
)
from vampir_quiz.contracts.terms import Given
from vampir_quiz.contracts.views import Asked, Form, Results
from vampir_quiz.kinds.dice import Dice
from vampir_quiz.kinds.kind import Kind, Row


class Rating(Kind[RatingQuestion, float]):
    lingers = 3_000

    @property
    def _scale(self) -> range:
        return range(1, self.question.top + 1)

    def form(self) -> Form:
        return Form(options=[], top=self.question.top, low=self.question.low, high=self.question.high)

    def checked(self, given: Given) -> float | None:
        return given if isinstance(given, float) and given in self._scale else None

    def results(self, answers: Sequence[float]) -> Results:
        return Results(correct=[], split={}, ratings=[answers.count(mark) for mark in self._scale])

    def given_text(self, given: float, language: Language) -> str:
        return str(int(given))

    def rows(self, answers: Sequence[float], language: Language) -> list[Row]:
        ends = {1: self.question.low, self.question.top: self.question.high}
        return [Row(f"{mark} {ends.get(mark, '')}".strip(), answers.count(mark)) for mark in self._scale]

    @staticmethod
    def guess(asked: Asked, chance: Dice) -> Given:
        return float(round(chance.triangular(1, asked["top"], 0.8 * asked["top"])))
