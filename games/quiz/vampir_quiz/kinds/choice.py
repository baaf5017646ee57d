"""One option of two to six. If several are right, any of them is."""

from collections.abc import Sequence

from vampir_common.languages import Language
from vampir_common.room.game import Chance
from vampir_quiz.contracts.questions import (
    ChoiceQuestion,
)
from vampir_quiz.contracts.terms import Given
from vampir_quiz.contracts.views import Asked, Form, Results
from vampir_quiz.kinds import options
from vampir_quiz.kinds.dice import Dice
from vampir_quiz.kinds.kind import Kind, Row


class Choice(Kind[ChoiceQuestion, str]):
    def posed(self, chance: Chance) -> ChoiceQuestion:
        return options.shuffled(self.question, chance)

    def form(self) -> Form:
        return options.form_of(self.question.options)

    def checked(self, given: Given) -> str | None:
        return options.one_of(self.question.options, given)

    def is_right(self, given: str) -> bool:
        return given in self.question.key

    def results(self, answers: Sequence[str]) -> Results:
        return Results(
            correct=sorted(self.question.key), split=options.split_of(self.question.options, answers)
        )

    def given_text(self, given: str, language: Language) -> str:
        return options.by_id(self.question.options)[given]

    def key_texts(self, language: Language) -> list[str]:
        return [self.given_text(option, language) for option in sorted(self.question.key)]

    def rows(self, answers: Sequence[str], language: Language) -> list[Row]:
        return options.rows_of(self.question.options, answers, self.question.key)

    @staticmethod
    def guess(asked: Asked, chance: Dice) -> Given:
        return options.in_any_order(asked, chance)[0]
