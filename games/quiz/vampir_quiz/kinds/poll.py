"""One option, none of which is right. They keep their order, which is often a scale."""

from collections.abc import Sequence

from vampir_common.languages import Language
from vampir_quiz.contracts.questions import (
    PollQuestion,
)
from vampir_quiz.contracts.terms import Given
from vampir_quiz.contracts.views import Asked, Form, Results
from vampir_quiz.kinds import options
from vampir_quiz.kinds.dice import Dice
from vampir_quiz.kinds.kind import Kind, Row


class Poll(Kind[PollQuestion, str]):
    lingers = 3_000

    def form(self) -> Form:
        return options.form_of(self.question.options)

    def checked(self, given: Given) -> str | None:
        return options.one_of(self.question.options, given)

    def results(self, answers: Sequence[str]) -> Results:
        return Results(correct=[], split=options.split_of(self.question.options, answers))

    def given_text(self, given: str, language: Language) -> str:
        return options.by_id(self.question.options)[given]

    def rows(self, answers: Sequence[str], language: Language) -> list[Row]:
        return options.rows_of(self.question.options, answers, None)

    @staticmethod
    def guess(asked: Asked, chance: Dice) -> Given:
        return options.in_any_order(asked, chance)[0]
