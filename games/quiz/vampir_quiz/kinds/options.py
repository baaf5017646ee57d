"""What the kinds that offer options share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar, cast

from vampir_common.room.game import Chance
from vampir_quiz.contracts.questions import ChoiceQuestion, SelectAllQuestion
from vampir_quiz.contracts.terms import OPTION_IDS, Given, OptionId
from vampir_quiz.contracts.views import Asked, Form, Option
from vampir_quiz.kinds.dice import Dice
from vampir_quiz.kinds.kind import Row
from vampir_quiz.kinds.references import need_letters, refer_to_each_other

Shuffled = TypeVar("Shuffled", ChoiceQuestion, SelectAllQuestion)


def shuffled(question: Shuffled, chance: Chance) -> Shuffled:
    """Authors tend to put the right answer first."""
    if question.keep_order or refer_to_each_other(question.options):
        return question
    numbers = list(range(1, len(question.options) + 1))
    chance.shuffle(numbers)
    return question.reordered(numbers)


def by_id(texts: Sequence[str]) -> dict[str, str]:
    return dict(zip(OPTION_IDS, texts, strict=False))


def form_of(texts: Sequence[str]) -> Form:
    options = [Option(id=option, text=text) for option, text in zip(OPTION_IDS, texts, strict=False)]
    return Form(
        options=[option | {"lettered": True} for option in options] if need_letters(texts) else options
    )


def one_of(texts: Sequence[str], given: Given) -> str | None:
    return cast(str, given) if given in OPTION_IDS[: len(texts)] else None


def some_of(texts: Sequence[str], given: Given) -> list[str] | None:
    """At least one, and each once."""
    fits = isinstance(given, list) and 0 < len(given) == len(by_id(texts).keys() & given)
    return cast(list[str], given) if fits else None


def split_of(texts: Sequence[str], chosen: Iterable[str]) -> dict[OptionId, int]:
    counts = Counter(chosen)
    return {option: counts[option] for option in OPTION_IDS[: len(texts)]}


def rows_of(texts: Sequence[str], chosen: Iterable[str], key: Sequence[str] | None) -> list[Row]:
    return [
        Row(text, count, None if key is None else option in key)
        for text, (option, count) in zip(texts, split_of(texts, chosen).items(), strict=True)
    ]


def in_any_order(asked: Asked, chance: Dice) -> list[str]:
    """For a bot. Sorted first, so that its seed gives the same texts however the server shuffled them."""
    options = sorted(asked["options"], key=lambda option: option["text"])
    return [option["id"] for option in chance.sample(options, len(options))]
