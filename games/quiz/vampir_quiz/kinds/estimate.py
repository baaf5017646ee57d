"""A number, scored by how close it comes."""

import math
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from vampir_common.languages import Language
from vampir_quiz.contracts.questions import (
    EstimateQuestion,
)
from vampir_quiz.contracts.terms import LARGEST_AMOUNT, USUAL_MARGIN, Given
from vampir_quiz.contracts.views import Asked, Form, NumberLine, Results
from vampir_quiz.kinds.dice import Dice
from vampir_quiz.kinds.kind import Kind, Row

LOST_AT_THE_MARGIN = Fraction(3, 4)
BARS_PER_STEP = 5
_COMMA_FOR_POINT = str.maketrans(",.", ".,")
_MARKS: dict[Language, dict[int, int]] = {"tr": _COMMA_FOR_POINT, "en": {}, "de": _COMMA_FOR_POINT}


class Estimate(Kind[EstimateQuestion, float]):
    pays_for_speed = False
    lingers = 4_000

    @cached_property
    def _target(self) -> Fraction:
        return _exact(self.question.target)

    @cached_property
    def _margin(self) -> Fraction:
        margin = self.question.margin
        return Fraction(USUAL_MARGIN) * abs(self._target) if margin is None else _exact(margin)

    def form(self) -> Form:
        return Form(options=[], unit=self.question.unit)

    def checked(self, given: Given) -> float | None:
        return given if isinstance(given, float) and abs(given) <= LARGEST_AMOUNT else None

    def credit(self, given: float) -> Fraction:
        off = abs(_exact(given) - self._target)
        return Fraction(0) if off > self._margin else 1 - LOST_AT_THE_MARGIN * off / (self._margin or 1)

    def is_right(self, given: float) -> bool:
        return abs(_exact(given) - self._target) <= self._margin

    def results(self, answers: Sequence[float]) -> Results:
        target = self.question.target
        nearest = sorted(answers, key=lambda one: abs(one - target))
        # The wildest fifth must not squeeze the rest into one bar.
        most = abs(nearest[(len(nearest) - 1) * 4 // 5] - target) if nearest else 0
        reach = max(2 * float(self._margin), most, abs(target) / 1e6, 1e-6) if self._margin or most else 2
        step = _round_step(reach / 3)
        first, last = math.floor((target - reach) / step), math.ceil((target + reach) / step)
        if target > 0 and min(answers, default=0) >= 0:
            first = max(first, 0)
        bars = [0] * (BARS_PER_STEP * (last - first) + 1)
        for one in answers:
            bars[min(max(round(BARS_PER_STEP * (one / step - first)), 0), len(bars) - 1)] += 1
        line = NumberLine(
            target=target,
            margin=float(self._margin),
            ticks=[float(f"{place * step:.12g}") for place in range(first, last + 1)],
            bars=bars,
            closest=nearest[0] if nearest else None,
        )
        return Results(correct=[], split={}, line=line)

    def given_text(self, given: float, language: Language) -> str:
        """A year has no thousands' mark."""
        number = format(Decimal(repr(given)).normalize(), "f" if abs(given) < 10_000 else ",f")
        return f"{number.translate(_MARKS[language])} {self.question.unit}".strip()

    def key_texts(self, language: Language) -> list[str]:
        return [self.given_text(self.question.target, language)]

    def rows(self, answers: Sequence[float], language: Language) -> list[Row]:
        counted = sorted(Counter(answers).items())
        return [Row(self.given_text(one, language), count, self.is_right(one)) for one, count in counted]

    @staticmethod
    def guess(asked: Asked, chance: Dice) -> Given:
        return float(round(chance.lognormvariate(5, 0.4)))


def _exact(number: float) -> Fraction:
    """As it was typed, so that 0.4 is within 0.1 of 0.3."""
    return Fraction(Decimal(repr(number)))


def _round_step(least: float) -> float:
    power: float = 10.0 ** math.floor(math.log10(least))
    return next((power * times for times in (1, 2, 5) if power * times >= least), 10 * power)
