"""A question of each kind, as a set stores it."""

from collections.abc import Iterable, Iterator, Sequence
from operator import not_
from typing import Annotated, Literal, Self

from pydantic import Discriminator, Field, StringConstraints, Tag, model_validator

from vampir_common.contracts.base import Frozen
from vampir_common.contracts.media import Clip, MediaId, Picture
from vampir_quiz.contracts import terms
from vampir_quiz.contracts.terms import OPTION_IDS, Amount, Base, Label, OptionId, OptionText, Spelling

_IF_SET = Field(exclude_if=not_)
"""Most questions have no media, and are stored without these fields."""


class BaseQuestion(Frozen):
    """What every kind has."""

    question: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=terms.LONGEST_QUESTION)
    ]
    seconds: Annotated[int, Field(ge=terms.FEWEST_SECONDS, le=terms.MOST_SECONDS)] = terms.USUAL_SECONDS
    explanation: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=terms.LONGEST_EXPLANATION)
    ] = ""
    picture: Annotated[Picture | None, _IF_SET] = None
    gradual: Annotated[bool, _IF_SET] = False
    """The picture sharpens as the clock runs."""
    sound: Annotated[Clip | None, _IF_SET] = None

    def media(self) -> Iterator[Picture | Clip]:
        return filter(None, (self.picture, self.sound))


class ScoredQuestion(BaseQuestion):
    base: Base = terms.USUAL_BASE


class OptionsQuestion(BaseQuestion):
    options: Annotated[
        list[OptionText], Field(min_length=terms.FEWEST_OPTIONS, max_length=terms.MOST_OPTIONS)
    ]
    pictures: Annotated[list[Picture | None], _IF_SET] = Field(default_factory=list)
    """One for each option, or none at all."""
    pictures_only: Annotated[bool, _IF_SET] = False
    """The text of an option that has a picture is kept back until the answer."""

    def media(self) -> Iterator[Picture | Clip]:
        return filter(None, (*super().media(), *self.pictures))

    @model_validator(mode="after")
    def _pictures_fit(self) -> Self:
        if len(self.pictures) not in (0, len(self.options)):
            raise ValueError("`pictures` must be as long as `options`")
        return self

    def reordered(self, numbers: Sequence[int]) -> Self:
        """With its options in this order, by their numbers from 1."""
        options = [self.options[number - 1] for number in numbers]
        pictures = [self.pictures[number - 1] for number in numbers if self.pictures]
        return self.model_copy(update={"options": options, "pictures": pictures})


class KeyedQuestion(OptionsQuestion, ScoredQuestion):
    correct: Annotated[list[int], Field(min_length=1, max_length=terms.MOST_OPTIONS)]
    """Numbers of options, from 1."""

    @property
    def key(self) -> list[OptionId]:
        """`correct`, as places."""
        return [OPTION_IDS[number - 1] for number in self.correct]

    def reordered(self, numbers: Sequence[int]) -> Self:
        correct = [numbers.index(number) + 1 for number in self.correct]
        return super().reordered(numbers).model_copy(update={"correct": correct})

    @model_validator(mode="after")
    def _key_fits(self) -> Self:
        if len({*self.correct} & {*range(1, len(self.options) + 1)}) != len(self.correct):
            raise ValueError("`correct` must name options, each once")
        return self


class ChoiceQuestion(KeyedQuestion):
    """Any one of `correct` is right."""

    kind: Literal["choice"] = "choice"
    keep_order: bool = False
    """Options such as "all of the above" keep their order even without this."""


class TrueFalseQuestion(ScoredQuestion):
    kind: Literal["true_false"] = "true_false"
    truth: bool


class SelectAllQuestion(KeyedQuestion):
    """All of `correct` are to be ticked, and no other."""

    kind: Literal["select_all"] = "select_all"
    keep_order: bool = False


class OrderingQuestion(KeyedQuestion):
    """`correct` names every option, in the right order."""

    kind: Literal["ordering"] = "ordering"

    @model_validator(mode="after")
    def _orders_all(self) -> Self:
        if len(self.correct) != len(self.options):
            raise ValueError("`correct` must name every option")
        return self


class TypedQuestion(ScoredQuestion):
    kind: Literal["typed"] = "typed"
    accepted: Annotated[list[Spelling], Field(min_length=1, max_length=terms.MOST_SPELLINGS)]
    """The first is shown as the answer."""


class EstimateQuestion(ScoredQuestion):
    kind: Literal["estimate"] = "estimate"
    target: Amount
    margin: Annotated[Amount, Field(ge=0)] | None = None
    """How far off an estimate may be and still score. With none, a quarter of the target."""
    unit: Label = ""


class PollQuestion(OptionsQuestion):
    kind: Literal["poll"] = "poll"


class RatingQuestion(BaseQuestion):
    kind: Literal["rating"] = "rating"
    top: Literal[5, 10] = 5
    """The scale runs from 1 to this."""
    low: Label = ""
    high: Label = ""


class CloudQuestion(BaseQuestion):
    kind: Literal["cloud"] = "cloud"
    words: Annotated[int, Field(ge=1, le=terms.MOST_WORDS)] = 1
    """How many each player may send."""


class SlideQuestion(BaseQuestion):
    """`question` is its heading, `explanation` its text, and `seconds` how long autoplay shows it."""

    kind: Literal["slide"] = "slide"


def _kind_of(question: object) -> object:
    """With none, it is a choice."""
    return question.get("kind", "choice") if isinstance(question, dict) else getattr(question, "kind", None)


Question = Annotated[
    Annotated[ChoiceQuestion, Tag("choice")]
    | Annotated[TrueFalseQuestion, Tag("true_false")]
    | Annotated[SelectAllQuestion, Tag("select_all")]
    | Annotated[OrderingQuestion, Tag("ordering")]
    | Annotated[TypedQuestion, Tag("typed")]
    | Annotated[EstimateQuestion, Tag("estimate")]
    | Annotated[PollQuestion, Tag("poll")]
    | Annotated[RatingQuestion, Tag("rating")]
    | Annotated[CloudQuestion, Tag("cloud")]
    | Annotated[SlideQuestion, Tag("slide")],
    Discriminator(_kind_of),
]
Questions = Annotated[list[Question], Field(min_length=1, max_length=terms.MOST_QUESTIONS)]


def media_of(questions: Iterable[Question]) -> list[MediaId]:
    return [*dict.fromkeys(one.id for question in questions for one in question.media())]
