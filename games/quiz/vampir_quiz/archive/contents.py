"""An archive's `set.json`. These jobs run in the worker."""

from collections.abc import Callable, Mapping
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from vampir_common.contracts.base import Frozen
from vampir_common.contracts.media import Clip, MediaId, Picture
from vampir_quiz.contracts.questions import Question, media_of
from vampir_quiz.contracts.sets import MOST_IN_SET, QuestionSet, Unpacking
from vampir_quiz.contracts.terms import Title

CONTENTS, FOLDER = "set.json", "media/"
Medium = Picture | Clip


class Contents(Frozen):
    format: Literal[1]
    title: Title
    questions: Annotated[list[Question], Field(min_length=1, max_length=MOST_IN_SET)]


def packed(one: QuestionSet) -> tuple[str, bytes, dict[MediaId, MediaId]]:
    """Its title, its `set.json`, and the number that stands for each id there."""
    numbers = {id: f"{number:024}" for number, id in enumerate(media_of(one.questions), start=1)}
    questions = _replaced(one.questions, lambda old: old.model_copy(update={"id": numbers[old.id]}))
    contents = Contents.model_construct(format=1, title=one.title, questions=questions)
    return one.title, contents.model_dump_json(indent=1).encode(), numbers


def listed(file: bytes) -> dict[MediaId, bool] | None:
    """Whether each medium that it names is a sound. None if it is no set, or calls one both."""
    try:
        questions = Contents.model_validate_json(file).questions
    except ValidationError:
        return None
    named = dict.fromkeys((one.id, isinstance(one, Clip)) for each in questions for one in each.media())
    return sounds if len(sounds := dict(named.keys())) == len(named) else None


def unpacked(file: bytes, uploaded: Mapping[MediaId, Medium]) -> bytes:
    """The last line of an import's answer."""
    contents = Contents.model_validate_json(file)

    def stored(old: Medium) -> Medium:
        return old.model_copy(update=uploaded[old.id].model_dump(exclude={"description"}))

    questions = _replaced(contents.questions, stored)
    return Unpacking(done=len(uploaded), of=len(uploaded), title=contents.title, questions=questions).line()


def _replaced(questions: list[Question], new: Callable[[Medium], Medium]) -> list[Question]:
    def swapped(value: object) -> object:
        if isinstance(value, list):
            return [*map(swapped, value)]
        return new(value) if isinstance(value, Medium) else value

    return [one.model_copy(update={name: swapped(value) for name, value in one}) for one in questions]
