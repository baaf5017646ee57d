"""The fields that each kind of question has of its own, from a row's answers and key."""

from collections.abc import Callable, Iterator

from vampir_quiz.contracts import questions, terms
from vampir_quiz.importing.amounts import estimate_in, truth_in
from vampir_quiz.importing.cells import Unfit
from vampir_quiz.importing.convention import Convention
from vampir_quiz.importing.entry import Entry
from vampir_quiz.importing.kind_names import is_open
from vampir_quiz.importing.lists import listed

Fields = Iterator[tuple[str, object]]
"""Given one by one, so that a faulty row keeps those that came before its fault."""


def _poll(entry: Entry, _: Convention) -> Fields:
    yield "options", [*entry.answers.values()]
    _check_answers(entry)


def _choice(entry: Entry, convention: Convention) -> Fields:
    yield "options", [*entry.answers.values()]
    right = _right_places(entry, convention) if len(entry.answers) > 1 else set()
    yield "correct", [number for number, place in enumerate(entry.answers, start=1) if place in right]
    _check_answers(entry)
    for place, text in entry.answers.items():
        if place not in right and any(text == entry.answers[one] for one in right):
            raise Unfit("answer_twice", entry.name_of_answer(place), text)


def _ordering(entry: Entry, convention: Convention) -> Fields:
    """With no key, the answers stand in the right order."""
    yield from _poll(entry, convention)
    places = [*entry.answers]
    order = entry.key.order if entry.key.text else places
    if sorted(order) != places:
        raise entry.unfit("bad_order", "correct")
    yield "correct", [places.index(place) + 1 for place in order]


def _true_false(entry: Entry, convention: Convention) -> Fields:
    language, key = entry.header.language, entry.key
    truths = {truth_in(key.shown, language)}
    if None in truths and entry.answers:
        truths = {truth_in(entry.answers[place], language) for place in _right_places(entry, convention)}
    elif None in truths:
        truths = {{"A": True, "B": False}.get(key.text)}
    if truths not in ({True}, {False}):
        raise entry.unfit("bad_truth", "correct")
    yield "truth", truths.pop()


def _typed(entry: Entry, convention: Convention) -> Fields:
    if entry.key.readings:
        accepted = [entry.answers[place] for place in sorted(_right_places(entry, convention))]
    else:
        accepted = listed(entry.key.shown, ()) or [*entry.answers.values()]
    yield "accepted", accepted
    if not any(accepted):
        unmarked = is_open(entry.shown("kind"))
        raise entry.unfit("unplayable", "kind") if unmarked else entry.unfit("correct_missing", "correct")
    if len(accepted) > terms.MOST_SPELLINGS:
        raise Unfit("too_many_answers", entry.name("correct"), accepted[-1], terms.MOST_SPELLINGS)
    for text in accepted:
        if len(text) > terms.LONGEST_SPELLING:
            raise Unfit("too_long", entry.name("correct"), text, terms.LONGEST_SPELLING)


def _estimate(entry: Entry, _: Convention) -> Fields:
    """The unit follows the number, or is the one answer."""
    number = entry.number("correct")
    read = estimate_in(entry.key.text) if number is None else (float(number), None, "")
    if read is None or len(entry.answers) > 1:
        raise entry.unfit("bad_number", "correct")
    yield from zip(("target", "margin"), read, strict=False)
    yield "unit", read[2] or entry.answers.get(1, "")


def _rating(entry: Entry, _: Convention) -> Fields:
    """The answers name the scale's ends, and the key its top."""
    yield "low", entry.answers.get(1, "")
    yield "high", entry.answers.get(max(2, *entry.answers, 0), "")
    yield "top", _one_of(entry, "5", "10")


def _cloud(entry: Entry, _: Convention) -> Fields:
    yield "words", _one_of(entry, *map(str, range(1, terms.MOST_WORDS + 1)))


def _one_of(entry: Entry, usual: str, *others: str) -> int:
    if entry.key.text not in ("", usual, *others):
        raise entry.unfit("bad_number", "correct")
    return int(entry.key.text or usual)


def _right_places(entry: Entry, convention: Convention) -> set[int]:
    if not entry.key.text:
        raise entry.unfit("correct_missing", "correct")
    if entry.gives_right_answer:
        return entry.answers.keys() & range(1, len(entry.header.columns["correct"]) + 1)
    return convention.right_places(entry.key)


def _check_answers(entry: Entry) -> None:
    if len(entry.answers) < terms.FEWEST_OPTIONS:
        raise Unfit("too_few_answers", entry.name_of_answer(2 if 1 in entry.answers else 1))
    for number, (place, text) in enumerate(entry.answers.items(), start=1):
        if number > terms.MOST_OPTIONS:
            raise Unfit("too_many_answers", entry.name_of_answer(place), text, terms.MOST_OPTIONS)
        if len(text) > terms.LONGEST_OPTION:
            raise Unfit("too_long", entry.name_of_answer(place), text, terms.LONGEST_OPTION)


KINDS: dict[
    terms.QuestionKind, tuple[type[questions.BaseQuestion], Callable[[Entry, Convention], Fields]]
] = {
    "choice": (questions.ChoiceQuestion, _choice),
    "true_false": (questions.TrueFalseQuestion, _true_false),
    "select_all": (questions.SelectAllQuestion, _choice),
    "ordering": (questions.OrderingQuestion, _ordering),
    "typed": (questions.TypedQuestion, _typed),
    "estimate": (questions.EstimateQuestion, _estimate),
    "poll": (questions.PollQuestion, _poll),
    "rating": (questions.RatingQuestion, _rating),
    "cloud": (questions.CloudQuestion, _cloud),
    "slide": (questions.SlideQuestion, lambda _entry, _convention: iter(())),
}
