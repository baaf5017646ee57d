"""What an answer earns."""

from fractions import Fraction

from vampir_common.contracts.base import Millis
from vampir_quiz.contracts.terms import QuizRules

FULL_POINTS_WITHIN: Millis = 500
STREAK_STEP, MOST_FOR_A_STREAK = 100, 500


def points_for(base: int, credit: Fraction, elapsed: Millis, limit: Millis, rules: QuizRules) -> int:
    falling = limit - FULL_POINTS_WITHIN
    slow = min(max(elapsed - FULL_POINTS_WITHIN, 0), falling) if rules.speed else 0
    return rounded(base * credit.numerator * (2 * falling - slow), credit.denominator * 2 * falling)


def bonus_for(base: int, streak: int, rules: QuizRules) -> int:
    """`streak` counts the right answers just before this one. A question worth 0 pays no streak either."""
    return min(STREAK_STEP * streak, MOST_FOR_A_STREAK) if rules.streak and base else 0


def rounded(dividend: int, divisor: int) -> int:
    """Halves go up, as anyone who checks by hand expects."""
    return (2 * dividend + divisor) // (2 * divisor)
