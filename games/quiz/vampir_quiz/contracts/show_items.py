"""A quiz in a show's running order."""

from vampir_common.contracts.base import Frozen, Id
from vampir_quiz.contracts.questions import Questions
from vampir_quiz.contracts.sets import Selection
from vampir_quiz.contracts.terms import QuizRules, Title


class QuizItem(Frozen):
    set: Id | None = None
    selection: Selection = Selection()
    rules: QuizRules = QuizRules()


class QuizMaterial(Frozen):
    """A room's copy. Its questions are drawn when the show is applied."""

    title: Title
    questions: Questions
    rules: QuizRules
