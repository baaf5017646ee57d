"""What a bot does with its view."""

from random import Random

from vampir_quiz.contracts.commands import AnswerWith
from vampir_quiz.contracts.views import QuizView
from vampir_quiz.kinds import KINDS


def move(view: QuizView, own: Random, _seed: int) -> AnswerWith | None:
    """A guess: a bot knows no more than a phone."""
    mine = view.get("mine")
    if view["phase"]["name"] != "question" or mine is None or "answer" in mine:
        return None
    asked = view["asked"]
    return (
        None if mine["out"] and asked["scored"] else AnswerWith(value=KINDS[asked["kind"]].guess(asked, own))
    )
