from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from vampir_common.contracts.base import HostCommand, PlayerCommand
from vampir_quiz.contracts.questions import Questions
from vampir_quiz.contracts.terms import (
    LONGEST_SPELLING,
    MOST_APPROVED_AT_ONCE,
    MOST_OPTIONS,
    Amount,
    OptionId,
    QuizRules,
    Title,
)

Text = Annotated[str, StringConstraints(max_length=LONGEST_SPELLING)]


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


class ReplaySound(HostCommand):
    """Has the TV play the question's sound from its start."""

    type: Literal["replay_sound"] = "replay_sound"


class Answer(PlayerCommand):
    type: Literal["answer"] = "answer"
    option: OptionId


class AnswerWith(PlayerCommand):
    """An answer to any kind of question."""

    type: Literal["answer_with"] = "answer_with"
    value: Text | Amount | Annotated[list[Text], Field(max_length=MOST_OPTIONS)]


class ApproveTexts(HostCommand):
    """Shows a cloud's words or accepts spellings of a typed answer, or takes that back."""

    type: Literal["approve_texts"] = "approve_texts"
    timeless = True
    round: int
    """The question's number, so that a tap still counts if the question closes meanwhile."""
    texts: Annotated[list[Text], Field(max_length=MOST_APPROVED_AT_ONCE)]
    approved: bool = True


QuizCommand = LoadQuestions | ConfigureQuiz | Advance | ReplaySound | Answer | AnswerWith | ApproveTexts
