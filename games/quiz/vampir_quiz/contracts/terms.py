"""The words of the quiz, and its settings."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, StringConstraints, model_validator

from vampir_common.contracts.base import Frozen

MOST_QUESTIONS = 100
FEWEST_OPTIONS, MOST_OPTIONS = 2, 4
LONGEST_QUESTION = 200
LONGEST_OPTION = 100
LONGEST_EXPLANATION = 300
LONGEST_TITLE = 80
FEWEST_SECONDS, USUAL_SECONDS, MOST_SECONDS = 5, 20, 240

QuizPhase = Literal["lobby", "reading", "question", "answer", "board", "final"]
OptionId = Literal["a", "b", "c", "d"]
"""An option's place on the screen, which is drawn by chance unless the question keeps its order."""
OPTION_IDS: tuple[OptionId, ...] = get_args(OptionId)
Base = Literal[0, 1000, 2000]
USUAL_BASE: Base = 1000

Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TITLE)]
OptionText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_OPTION)]


class Question(Frozen):
    question: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_QUESTION)
    ]
    options: Annotated[list[OptionText], Field(min_length=FEWEST_OPTIONS, max_length=MOST_OPTIONS)]
    correct: Annotated[list[int], Field(min_length=1, max_length=MOST_OPTIONS)]
    """Numbers from 1. Any of them is right."""
    seconds: Annotated[int, Field(ge=FEWEST_SECONDS, le=MOST_SECONDS)] = USUAL_SECONDS
    base: Base = USUAL_BASE
    explanation: Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_EXPLANATION)] = ""
    keep_order: bool = False
    """Options such as "all of the above" keep their order even without this."""

    @property
    def key(self) -> list[OptionId]:
        """The right options, by their places."""
        return [OPTION_IDS[number - 1] for number in self.correct]

    @model_validator(mode="after")
    def _key_fits(self) -> Self:
        if len({*self.correct} & {*range(1, len(self.options) + 1)}) != len(self.correct):
            raise ValueError("`correct` must name options, each once")
        return self


Questions = Annotated[list[Question], Field(min_length=1, max_length=MOST_QUESTIONS)]


class QuizRules(Frozen):
    mode: Literal["classic", "survival"] = "classic"
    speed: bool = True
    streak: bool = True
    late_join: bool = True
    """Guests who come during a classic quiz play from the next question. Otherwise they watch."""
    autoplay: bool = False
    """The answer and the leaderboard move on by themselves."""
