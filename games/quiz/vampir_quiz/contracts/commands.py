from typing import Literal

from vampir_common.contracts.base import HostCommand, PlayerCommand
from vampir_quiz.contracts.questions import Questions
from vampir_quiz.contracts.terms import OptionId, QuizRules, Title


class LoadQuestions(HostCommand):
    """In the lobby."""

    type: Literal["load_questions"] = "load_questions"
    timeless = True
    title: Title
    questions: Questions


class ConfigureQuiz(HostCommand):
    type: Literal["configure_quiz"] = "configure_quiz"
    rules: QuizRules


class Advance(HostCommand):
    """Ends the phase now."""

    type: Literal["advance"] = "advance"


class Answer(PlayerCommand):
    type: Literal["answer"] = "answer"
    option: OptionId


QuizCommand = LoadQuestions | ConfigureQuiz | Advance | Answer
