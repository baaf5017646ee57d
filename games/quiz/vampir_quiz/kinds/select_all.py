"""Every right option is to be ticked, and no other."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import chain

from vampir_common.languages import Language
from vampir_common.room.game import Chance
from vampir_quiz.contracts.questions import (
    SelectAllQuestion,
)
from vampir_quiz.contracts.terms import Given
from vampir_quiz.contracts.views import Asked, Form, Results
from vampir_quiz.kinds import options
from vampir_quiz.kinds.dice import Dice
from vampir_quiz.kinds.kind import Kind, Row


class SelectAll(Kind[SelectAllQuestion, list[str]]):
    def posed(self, chance: Chance) -> SelectAllQuestion:
        return options.shuffled(self.question, chance)

    def form(self) -> Form:
        return options.form_of(self.question.options)

    def checked(self, given: Given) -> list[str] | None:
        ticked = options.some_of(self.question.options, given)
        return ticked and sorted(ticked)

    def credit(self, given: list[str]) -> Fraction:
        """The share of the right options ticked, less that of the wrong ones: ticking all earns nothing."""
        key = self.question.key
        found = sum(option in key for option in given)
        wrong = len(self.question.options) - len(key)
        return max(Fraction(0), Fraction(found, len(key)) - Fraction(len(given) - found, wrong or 1))

    def is_right(self, given: list[str]) -> bool:
        return given == sorted(self.question.key)

    def results(self, answers: Sequence[list[str]]) -> Results:
        split = options.split_of(self.question.options, chain(*answers))
        return Results(correct=sorted(self.question.key), split=split)

    def given_text(self, given: Sequence[str], language: Language) -> str:
        return " + ".join(map(options.by_id(self.question.options).__getitem__, given))

    def key_texts(self, language: Language) -> list[str]:
        return [self.given_text(sorted(self.question.key), language)]

    def rows(self, answers: Sequence[list[str]], language: Language) -> list[Row]:
        return options.rows_of(self.question.options, chain(*answers), self.question.key)

    @staticmethod
    def guess(asked: Asked, chance: Dice) -> Given:
        return options.in_any_order(asked, chance)[: chance.randint(1, len(asked["options"]) - 1)]
