"""What a bot does with its view."""

from random import Random

from vampir_quiz.contracts.commands import Answer
from vampir_quiz.contracts.views import QuizView


def move(view: QuizView, own: Random, _seed: int) -> Answer | None:
    """A guess: a bot knows no more than a phone."""
    mine = view.get("mine")
    if view["phase"]["name"] != "question" or mine is None or mine["out"] or "answer" in mine:
        return None
    return Answer(
        option=own.choice(sorted(view["asked"]["options"], key=lambda option: option["text"]))["id"]
    )
