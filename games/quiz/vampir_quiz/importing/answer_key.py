"""The cell that says which answers are right: by their places, or by their texts."""

import re
from dataclasses import dataclass
from functools import cached_property

from vampir_quiz.contracts.reading import KeyReading
from vampir_quiz.importing.cells import Unfit, folded
from vampir_quiz.importing.headings import ANSWER_WORD
from vampir_quiz.importing.lists import listed

_BETWEEN = re.compile(
    rf"""[\s,;:./&+|_()\[\]'">]+|->|\b(?:and|or|ve|veya|ya da|und)\b|{ANSWER_WORD}(?![a-z]{{2}})"""
)
_LABELLED = re.compile(r"\(?([A-Fa-f])\s?[).:-]\s*(.+)", re.DOTALL)
_PLACES = {
    name: place for place, names in enumerate(["1a", "2b", "3c", "4d", "5e", "6f"], start=1) for name in names
}
_MONTHS = {"jan": 1, "oca": 1, "feb": 2, "sub": 2, "mar": 3, "apr": 4, "nis": 4, "may": 5, "jun": 6, "haz": 6}
_DAY_AND_MONTH = re.compile(rf"0?([1-6])[-./ ]({'|'.join(_MONTHS)})")
_DATE = re.compile(r"\d{4}-\d+-\d+.*|\d+[-./]\d+[-./]\d{2,4}|\d+[-./ ][a-z]{3}([-./ ]\d+)?|[a-z]{3}[-./ ]\d+")


@dataclass(frozen=True)
class Key:
    cell: str
    text: str
    shown: str
    """As an answer with the same value and format would read."""
    answers: dict[int, str]
    """The filled ones, by place."""
    question: str
    in_template: bool
    """Its header says that keys are places."""
    by_program: bool
    """It may well count from 0."""

    @cached_property
    def order(self) -> list[int]:
        """The places that it names, as it names them."""
        if self.text in _PLACES:
            return [_PLACES[self.text]]
        labelled = _LABELLED.fullmatch(self.text)
        if labelled and (place := _PLACES[labelled[1].lower()]) in self._quoted(labelled[2]):
            return [place]
        text = re.sub(r"(?<=[.,][1-6])0+$|(?<=^[0-6])[.,]0+$", "", folded(self.text))
        # Excel makes 1 March of 1.3, or 3 January of 1/3: the same two numbers either way.
        text = re.sub(r"^0(\d)[./]0(\d)$", r"\1 \2", text)
        if day := _DAY_AND_MONTH.fullmatch(text):
            text = f"{day[1]} {_MONTHS[day[2]]}"
        names = [name for name in _BETWEEN.split(text) if name]
        places = [_PLACES[name] for name in names if name in _PLACES]
        return places if len({*places}) == len(names) else []

    @cached_property
    def places(self) -> set[int]:
        return {*self.order}

    @cached_property
    def digit(self) -> int | None:
        return int(self.text[0]) if re.fullmatch(r"[0-6](?:\.0)?", self.text) else None

    @property
    def from_zero(self) -> set[int]:
        return set() if self.digit is None else {self.digit + 1} & self.answers.keys()

    @cached_property
    def readings(self) -> dict[KeyReading, set[int]]:
        """The answers that it marks, in each way that it can be read."""
        if self.in_template and self.text.startswith("Answer ") and self.places:
            return {"places": self.places} if self.places <= self.answers.keys() else {}
        whole, separators = self._quoted(self.shown), () if self.places else "|;,"
        lines = [whole] if whole else [self._quoted(one) for one in listed(self.shown, separators)]
        both: dict[KeyReading, set[int]] = {
            "places": self.places if self.places <= self.answers.keys() else set(),
            "texts": set().union(*lines) if all(lines) else set(),
        }
        return {reading: marked for reading, marked in both.items() if marked}

    @cached_property
    def notation(self) -> str:
        """That one row says `B` or `Answer 2` tells nothing of another row's `2`."""
        if re.search(ANSWER_WORD, folded(self.text)):
            return "spelt out"
        return "numbers" if re.search(r"\d", self.text) else "letters"

    @property
    def could_be_a_slip(self) -> bool:
        """Among the answers 2, 4, 6 and 8, a 3 or an 8 may be a typing error for a key of the other kind."""
        return len(self.text) == 1 and any(
            len(answer) == 1 and answer.isdigit() == self.text.isdigit() for answer in self.answers.values()
        )

    def _quoted(self, text: str) -> set[int]:
        """Case is forgiven only where it does not tell two answers apart."""
        same = {place for place, answer in self.answers.items() if answer == text}
        if same:
            return same
        wanted = folded(text)
        # Folding changes a length little, and is the slowest step in reading a bank.
        near = (one for one in self.answers.items() if len(one[1]) <= 2 * len(text) + 6)
        alike = {place for place, answer in near if wanted in _forms(place, answer)}
        return alike if len(alike) == 1 else set()


def _forms(place: int, answer: str) -> list[str]:
    """With and without its own label, as in `B) Elm`."""
    labelled = _LABELLED.fullmatch(answer)
    own = labelled and _PLACES[labelled[1].lower()] == place
    return [folded(answer), folded(labelled[2])] if labelled and own else [folded(answer)]


def unreadable(key: Key) -> Unfit:
    if key.places:
        return Unfit("correct_empty", key.cell, key.text)
    return Unfit(
        "correct_is_date" if _DATE.fullmatch(folded(key.text)) else "correct_unclear", key.cell, key.text
    )
