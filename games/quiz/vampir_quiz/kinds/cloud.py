"""A few words from each guest, which the hall sees only once a host has approved them."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from vampir_common.languages import Language
from vampir_quiz.contracts.questions import (
    CloudQuestion,
)
from vampir_quiz.contracts.terms import LONGEST_WORD, Given
from vampir_quiz.contracts.views import Asked, Form, Results, Word
from vampir_quiz.kinds.dice import Dice
from vampir_quiz.kinds.kind import Kind, Row
from vampir_quiz.kinds.texts import folded, grouped, tidied

MOST_SHOWN = 40
"""More could not be read from the back of a hall."""
_BOTS_WORDS = [
    "fener",
    "dolunay",
    "sarımsak",
    "servi",
    "şafak",
    "baykuş",
    "çeşme",
    "değirmen",
    "masal",
    "çay",
]


class Cloud(Kind[CloudQuestion, list[str]]):
    lingers = 20_000

    def form(self) -> Form:
        return Form(options=[], words=self.question.words)

    def checked(self, given: Given) -> list[str] | None:
        """A word that is sent twice counts once."""
        if not isinstance(given, list) or not 0 < len(given) <= self.question.words:
            return None
        words = [word for typed in given if (word := tidied(typed, LONGEST_WORD))]
        return [word for word, _ in grouped(words)] if len(words) == len(given) else None

    def results(self, answers: Sequence[list[str]]) -> Results:
        """In the spelling that the host saw, since an accent can be all that keeps a word decent."""
        counts = Counter(key for key in map(folded, chain(*answers)) if key in self.approved)
        words = [Word(text=self.approved[key], count=count) for key, count in counts.most_common(MOST_SHOWN)]
        return Results(correct=[], split={}, cloud=words)

    def for_review(self, given: list[str], closed: bool) -> list[str]:
        return given

    def given_text(self, given: list[str], language: Language) -> str:
        return ", ".join(given)

    def rows(self, answers: Sequence[list[str]], language: Language) -> list[Row]:
        """The approved words alone."""
        counted = grouped(chain(*answers))
        return [Row(shown, count) for text, count in counted if (shown := self.approved.get(folded(text)))]

    @staticmethod
    def guess(asked: Asked, chance: Dice) -> Given:
        return chance.choices(_BOTS_WORDS, range(len(_BOTS_WORDS), 0, -1), k=asked["words"])
