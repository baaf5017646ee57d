"""Jobs on a set's JSON, which for a bank run in the worker."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import blake2s
from random import Random
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import to_json

from vampir_common.contracts.base import Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.shell.documents import DocumentKind
from vampir_quiz.contracts.commands import LoadQuestions
from vampir_quiz.contracts.namespaces import NEWEST_SET
from vampir_quiz.contracts.questions import Question, media_of
from vampir_quiz.contracts.sets import (
    MOST_SETS,
    USUAL_DRAW,
    QuestionSet,
    QuestionTitle,
    Selection,
    SetCard,
    SetEdit,
)
from vampir_quiz.contracts.terms import MOST_QUESTIONS

T = TypeVar("T")

SETS_KIND = DocumentKind(
    "set:", NEWEST_SET, MOST_SETS, Refusal.NO_SUCH_SET, Refusal.SET_CHANGED, Refusal.TOO_MANY_SETS
)


@dataclass(frozen=True)
class Revised:
    stored: str
    card: str | None
    """None if nothing has changed."""
    media: Sequence[str] = ()


def revised(name: str, body: bytes, stored: str | None, now: Millis) -> Revised | Refusal:
    """What saving the `SetEdit` in `body` would store."""
    try:
        edit = SetEdit.model_validate_json(body)
    except ValidationError:
        return Refusal.MALFORMED
    before = QuestionSet.model_validate_json(stored) if stored else None
    if before and (before.title, before.questions) == (edit.title, edit.questions):
        return Revised(before.model_dump_json(), None)
    if conflict := SETS_KIND.conflict(edit.revision, before.revision if before else None):
        return conflict
    saved = QuestionSet.model_construct(
        id=name,
        title=edit.title,
        questions=edit.questions,
        revision=edit.revision + 1,
        save_id=edit.save_id,
        saved_at=now,
    )
    return Revised(saved.model_dump_json(), card_of(saved).model_dump_json(), media_of(edit.questions))


def applied(stored: str, job: Callable[..., T], given: tuple[object, ...]) -> T:
    return job(QuestionSet.model_validate_json(stored), *given)


def card_of(one: QuestionSet) -> SetCard:
    return SetCard(
        id=one.id,
        title=one.title,
        count=len(one.questions),
        seconds=sum(question.seconds for question in one.questions),
        saved_at=one.saved_at,
        starter=one.starter,
    )


def set_json(one: QuestionSet) -> bytes:
    return to_json(one)


def titles_json(one: QuestionSet) -> bytes:
    titles = _by_id(one.questions).items()
    return to_json([QuestionTitle(id=id, kind=each.kind, question=each.question) for id, each in titles])


def selected(
    one: QuestionSet, selection: Selection, drawn_before: Sequence[str], rng: Random
) -> tuple[LoadQuestions | None, list[str]]:
    """Also every id that has been drawn, the latest last. A draw takes those that have waited longest."""
    questions = _by_id(one.questions)
    history = [id for id in drawn_before if id in questions]
    if selection.picks:
        ids = [id for id in dict.fromkeys(selection.picks) if id in questions]
    elif selection.draw or len(questions) > MOST_QUESTIONS:
        fresh = sorted(id for id in questions.keys() - history if questions[id].kind != "slide")
        rng.shuffle(fresh)
        ids = [*fresh, *(id for id in history if questions[id].kind != "slide")][
            : selection.draw or USUAL_DRAW
        ]
        rng.shuffle(ids)
    else:
        return LoadQuestions(title=one.title, questions=one.questions), history
    command = LoadQuestions(title=one.title, questions=[questions[id] for id in ids]) if ids else None
    return command, [*(id for id in history if id not in ids), *ids]


def _by_id(questions: Sequence[Question]) -> dict[str, Question]:
    """An id follows from the question's text, so that it outlasts changes to the rest of the set."""
    seen, named = Counter[str](), {}
    for question in questions:
        seen[question.question] += 1
        text = f"{seen[question.question]} {question.question}"
        named[blake2s(text.encode(), digest_size=6).hexdigest()] = question
    return named
