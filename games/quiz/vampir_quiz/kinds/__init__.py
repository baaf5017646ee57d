"""The kinds of question, a file each. Pure. Nothing outside them asks which kind it has."""

from collections.abc import Mapping
from typing import Any

from vampir_quiz.contracts.questions import Question
from vampir_quiz.contracts.terms import QuestionKind
from vampir_quiz.kinds.choice import Choice
from vampir_quiz.kinds.cloud import Cloud
from vampir_quiz.kinds.estimate import Estimate
from vampir_quiz.kinds.kind import Kind
from vampir_quiz.kinds.ordering import Ordering
from vampir_quiz.kinds.poll import Poll
from vampir_quiz.kinds.rating import Rating
from vampir_quiz.kinds.select_all import SelectAll
from vampir_quiz.kinds.slide import Slide
from vampir_quiz.kinds.true_false import TrueFalse
from vampir_quiz.kinds.typed import Typed

AnyKind = Kind[Any, Any]

KINDS: Mapping[QuestionKind, type[AnyKind]] = {
    "choice": Choice,
    "true_false": TrueFalse,
    "select_all": SelectAll,
    "ordering": Ordering,
    "typed": Typed,
    "estimate": Estimate,
    "poll": Poll,
    "rating": Rating,
    "cloud": Cloud,
    "slide": Slide,
}


def kind_of(question: Question) -> AnyKind:
    return KINDS[question.kind](question)
