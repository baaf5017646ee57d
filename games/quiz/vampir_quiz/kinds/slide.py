"""Something to read between questions. It asks nothing, and has no number."""

from collections.abc import Sequence

from vampir_common.languages import Language
from vampir_quiz.contracts.questions import (
    SlideQuestion,
)
from vampir_quiz.contracts.terms import Given
from vampir_quiz.contracts.views import Asked, Form, Results
from vampir_quiz.kinds.dice import Dice
from vampir_quiz.kinds.kind import Kind, Row


class Slide(Kind[SlideQuestion, str]):
    takes_answers = False

    def form(self) -> Form:
        return Form(options=[], body=self.question.explanation)

    def checked(self, given: Given) -> None:
        return None

    def results(self, answers: Sequence[str]) -> Results:
        return Results(correct=[], split={})

    def given_text(self, given: str, language: Language) -> str:
        return given

    def rows(self, answers: Sequence[str], language: Language) -> list[Row]:
        return []

    @staticmethod
    def guess(asked: Asked, chance: Dice) -> Given:
        return ""
