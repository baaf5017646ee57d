"""A statement. Option `a` calls it true and `b` false, and each screen says so in its own language."""

from collections.abc import Sequence

from vampir_common.languages import Language
from vampir_quiz.contracts.questions import (
    TrueFalseQuestion,
)
from vampir_quiz.contracts.terms import Given, OptionId
from vampir_quiz.contracts.views import Asked, Form, Results
from vampir_quiz.kinds import options
from vampir_quiz.kinds.dice import Dice
from vampir_quiz.kinds.kind import Kind, Row

WORDS: dict[Language, tuple[str, str]] = {
    "tr": ("Doğru", "Yanlış"),
    "en": ("True", "False"),
    "de": ("Wahr", "Falsch"),
}


class TrueFalse(Kind[TrueFalseQuestion, str]):
    @property
    def _key(self) -> OptionId:
        return "a" if self.question.truth else "b"

    def form(self) -> Form:
        return options.form_of(WORDS["en"])

    def checked(self, given: Given) -> str | None:
        return options.one_of(WORDS["en"], given)

    def is_right(self, given: str) -> bool:
        return given == self._key

    def results(self, answers: Sequence[str]) -> Results:
        return Results(correct=[self._key], split=options.split_of(WORDS["en"], answers))

    def given_text(self, given: str, language: Language) -> str:
        return options.by_id(WORDS[language])[given]

    def key_texts(self, language: Language) -> list[str]:
        return [self.given_text(self._key, language)]

    def rows(self, answers: Sequence[str], language: Language) -> list[Row]:
        return options.rows_of(WORDS[language], answers, [self._key])

    @staticmethod
    def guess(asked: Asked, chance: Dice) -> Given:
        return options.in_any_order(asked, chance)[0]
