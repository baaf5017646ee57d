"""A rehearsal's questions: every kind, in figures and signs, so that they need no language."""

from random import Random

from vampir_quiz.contracts import questions
from vampir_quiz.contracts.questions import Question

SECONDS = 120


def of_every_kind(chance: Random) -> list[Question]:
    """A slide, and ten that take answers."""
    return [
        questions.SlideQuestion(question="7 × 8", explanation="1 + 2 + 3 + 4 = 10"),
        _product(chance),
        questions.TrueFalseQuestion(question="$2^{10} > 10^3$", truth=True, seconds=SECONDS),
        questions.PollQuestion(question="♥ ?", options=["π", "e", "√2", "0"], seconds=SECONDS),
        questions.SelectAllQuestion(
            question="? = 12", options=["3 × 4", "2 × 6", "5 + 8", "20 − 9"], correct=[1, 2], seconds=SECONDS
        ),
        questions.OrderingQuestion(
            question="? < ? < ?", options=["1/4", "1/3", "1/2"], correct=[1, 2, 3], seconds=SECONDS
        ),
        questions.RatingQuestion(question="★ ?", seconds=SECONDS),
        questions.TypedQuestion(question="7 × 8 = ?", accepted=["56"], seconds=SECONDS),
        questions.EstimateQuestion(question="$\\sqrt{22500}$ ≈ ?", target=150, seconds=SECONDS),
        questions.CloudQuestion(question="Vampir Köylü = ?", words=2, seconds=SECONDS),
        _product(chance),
    ]


def _product(chance: Random) -> Question:
    one, other = chance.randint(6, 19), chance.randint(6, 19)
    options = [str(one * other + off) for off in (0, -2, -10, one)]
    return questions.ChoiceQuestion(
        question=f"{one} × {other} = ?", options=options, correct=[1], seconds=SECONDS
    )
