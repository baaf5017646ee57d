"""The bodies of the HTTP API for question sets."""

from typing import Annotated, Literal

from pydantic import Field

from vampir_common.contracts.base import Frozen, Id, Millis, RoomId
from vampir_common.contracts.refusals import Refusal
from vampir_quiz.contracts.questions import Question
from vampir_quiz.contracts.terms import MOST_QUESTIONS, QuestionKind, Title

MOST_SETS = 50
"""For each account."""
MOST_IN_SET = 5000
USUAL_DRAW = 20


class SetEdit(Frozen):
    title: Title
    questions: Annotated[list[Question], Field(min_length=1, max_length=MOST_IN_SET)]
    revision: Annotated[int, Field(ge=0)] = 0
    """The revision that was edited, or 0 for a new set."""
    save_id: Id | None = None
    """Kept with the set, so that a client that got no reply can tell its own save from another's."""


class QuestionSet(SetEdit):
    id: Id
    saved_at: Millis | None = None
    starter: Literal["tr", "en"] | None = None
    """The language of a set that comes with the game. Those can be copied, but not changed."""


class SetCard(Frozen):
    """A set in a host's list. It gives no answer away."""

    id: Id
    title: str
    count: int
    seconds: int
    """The sum of the time limits."""
    saved_at: Millis | None
    starter: Literal["tr", "en"] | None


class QuestionTitle(Frozen):
    """A question to pick. It gives no answer away."""

    id: Id
    kind: QuestionKind
    question: str


class Selection(Frozen):
    """Which of a set's questions a quiz plays. By default all, or `USUAL_DRAW` if they are too many."""

    draw: Annotated[int, Field(ge=1, le=MOST_QUESTIONS)] | None = None
    """So many at random."""
    picks: Annotated[list[Id], Field(min_length=1, max_length=MOST_QUESTIONS)] | None = None
    """These, in this order, whatever `draw` says. One that has since been deleted or reworded is left out."""


class SetLoading(Selection):
    room: RoomId


class Unpacking(Frozen):
    """How many of an archive's media are stored. The last line has the set, not yet saved, or a refusal."""

    done: int
    of: int
    title: str | None = None
    questions: list[Question] | None = None
    refusal: Refusal | None = None

    def line(self) -> bytes:
        return self.model_dump_json().encode() + b"\n"
