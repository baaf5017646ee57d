"""The options are to be put in order."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from vampir_common.languages import Language
from vampir_common.room.game import Chance
from vampir_quiz.contracts.questions import (
    OrderingQuestion,
)
from vampir_quiz.contracts.terms import Given
from vampir_quiz.contracts.views import Asked, Form, Results
from vampir_quiz.kinds import options
from vampir_quiz.kinds.dice import Dice
from vampir_quiz.kinds.kind import Kind, Row


class Ordering(Kind[OrderingQuestion, list[str]]):
    lingers = 3_000

    def posed(self, chance: Chance) -> OrderingQuestion:
        """Any order is as likely as any other, the right one too: to leave it out would tell of it."""
        texts = self.question.options
        numbers = sorted(range(1, len(texts) + 1), key=lambda number: texts[number - 1])
        chance.shuffle(numbers)
        return self.question.reordered(numbers)

    def form(self) -> Form:
        return options.form_of(self.question.options)

    def checked(self, given: Given) -> list[str] | None:
        order = options.some_of(self.question.options, given)
        return order if order and len(order) == len(self.question.options) else None

    def credit(self, given: list[str]) -> Fraction:
        """The share of the pairs that are in order, less that of those which are not."""
        key: Sequence[str] = self.question.key
        pairs = [1 if one < other else -1 for one, other in combinations(map(key.index, given), 2)]
        return Fraction(max(0, sum(pairs)), len(pairs))

    def is_right(self, given: list[str]) -> bool:
        return given == self.question.key

    def results(self, answers: Sequence[list[str]]) -> Results:
        key = self.question.key
        placed = (one for order in answers for one, due in zip(order, key, strict=True) if one == due)
        return Results(correct=key, split=options.split_of(self.question.options, placed))

    def given_text(self, given: Sequence[str], language: Language) -> str:
        return " → ".join(map(options.by_id(self.question.options).__getitem__, given))

    def key_texts(self, language: Language) -> list[str]:
        return [self.given_text(self.question.key, language)]

    def rows(self, answers: Sequence[list[str]], language: Language) -> list[Row]:
        """Each option in its place, with how many put it there."""
        texts, split = options.by_id(self.question.options), self.results(answers)["split"]
        return [
            Row(f"{place}. {texts[one]}", split[one], True) for place, one in enumerate(self.question.key, 1)
        ]

    @staticmethod
    def guess(asked: Asked, chance: Dice) -> Given:
        return options.in_any_order(asked, chance)
