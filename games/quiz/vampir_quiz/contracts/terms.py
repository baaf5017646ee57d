"""The words of the quiz, and its settings."""

from typing import Annotated, Literal, get_args

from pydantic import Field, StringConstraints

from vampir_common.contracts.base import Frozen

MOST_QUESTIONS = 100
FEWEST_OPTIONS, MOST_OPTIONS = 2, 6
LONGEST_QUESTION = 700
LONGEST_OPTION = 200
LONGEST_EXPLANATION = 300
LONGEST_TITLE = 80
MOST_SPELLINGS, LONGEST_SPELLING = 10, 60
MOST_WORDS, LONGEST_WORD = 3, 30
MOST_APPROVED_AT_ONCE = 50
LONGEST_LABEL = 30
LARGEST_AMOUNT = 10**15
USUAL_MARGIN = 0.25
"""Of an estimate's target."""
FEWEST_SECONDS, USUAL_SECONDS, MOST_SECONDS = 5, 20, 240

QuizPhase = Literal["lobby", "reading", "question", "answer", "board", "slide", "final"]
QuestionKind = Literal[
    "choice", "true_false", "select_all", "ordering", "typed", "estimate", "poll", "rating", "cloud", "slide"
]
OptionId = Literal["a", "b", "c", "d", "e", "f"]
"""An option's place on the screen, which is drawn by chance unless the question keeps its order."""
OPTION_IDS: tuple[OptionId, ...] = get_args(OptionId)
Base = Literal[0, 1000, 2000]
USUAL_BASE: Base = 1000

Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TITLE)]
OptionText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_OPTION)]
Spelling = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_SPELLING)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_LABEL)]
Amount = Annotated[float, Field(ge=-LARGEST_AMOUNT, le=LARGEST_AMOUNT, allow_inf_nan=False)]
Given = str | float | list[str]
"""An answer: an option's id, a typed text, a number, or a list of options' ids or of words."""


class QuizRules(Frozen):
    mode: Literal["classic", "survival"] = "classic"
    speed: bool = True
    streak: bool = True
    late_join: bool = True
    """Guests who come during a classic quiz play from the next question. Otherwise they watch."""
    autoplay: bool = False
    """The answer and the leaderboard move on by themselves."""
