"""The order in which a question's options are shown."""

from vampir_common.room.game import Chance
from vampir_quiz.contracts.questions import Question
from vampir_quiz.rules.references import refer_to_each_other


def shuffled(question: Question, chance: Chance) -> Question:
    """Authors tend to put the right answer first."""
    if question.keep_order or refer_to_each_other(question.options):
        return question
    numbers = list(range(1, len(question.options) + 1))
    chance.shuffle(numbers)
    options = [question.options[number - 1] for number in numbers]
    correct = [place for place, number in enumerate(numbers, start=1) if number in question.correct]
    return question.model_copy(update={"options": options, "correct": correct})
