"""The cell that says which answers are right: by their places, or by their texts."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from vampir_quiz.contracts.reading import KeyReading
from vampir_quiz.contracts.sets import Readings
from vampir_quiz.importing.cells import Unfit, folded
from vampir_quiz.importing.header import ANSWER_WORD

_BETWEEN = re.compile(rf"[\s,;./&+|()\[\]]+|\b(?:and|or|ve|veya|ya da)\b|{ANSWER_WORD}(?![a-z])")
_PLACES = {name: place for place, names in enumerate(["1a", "2b", "3c", "4d"], start=1) for name in names}
_MONTHS = {"jan": 1, "oca": 1, "feb": 2, "sub": 2, "mar": 3, "apr": 4, "nis": 4}
_DAY_AND_MONTH = re.compile(rf"0?([1-4])[-./ ]({'|'.join(_MONTHS)})")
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

    @cached_property
    def places(self) -> set[int]:
        text = re.sub(r"(?<=[.,][1-4])0+$|(?<=^[1-4])[.,]0+$", "", folded(self.text))
        # Excel makes 1 March of 1.3, or 3 January of 1/3: the same two numbers either way.
        text = re.sub(r"^0(\d)[./]0(\d)$", r"\1 \2", text)
        if day := _DAY_AND_MONTH.fullmatch(text):
            text = f"{day[1]} {_MONTHS[day[2]]}"
        names = [name for name in _BETWEEN.split(text) if name]
        places = {_PLACES[name] for name in names if name in _PLACES}
        return places if len(places) == len(names) else set()

    @cached_property
    def readings(self) -> dict[KeyReading, set[int]]:
        """The answers that it marks, in each way that it can be read."""
        lines = [self._quoted(line.strip()) for line in self.shown.splitlines() if line.strip()]
        both: dict[KeyReading, set[int]] = {
            "places": self.places if self.places <= self.answers.keys() else set(),
            "texts": self._quoted(self.shown) or (set().union(*lines) if all(lines) else set()),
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
        alike = {place for place, answer in self.answers.items() if folded(answer) == folded(text)}
        return same or (alike if len(alike) == 1 else set())


@dataclass(frozen=True)
class Convention:
    """Whether a file's keys are places or texts. Those that read only one way tell, or the host does."""

    keys: Collection[Key]
    stated: KeyReading | None

    def right_places(self, key: Key) -> set[int]:
        if not key.readings:
            raise _unreadable(key)
        evidence = self._evidence(key)
        if len(key.readings) == 1:
            [(reading, marked)] = key.readings.items()
            if key.could_be_a_slip and evidence[reading] < evidence.total() / 2:
                raise Unfit(
                    "text_among_places" if reading == "texts" else "place_among_texts", key.cell, key.text
                )
            return marked
        if key.readings["places"] == key.readings["texts"]:
            return key.readings["places"]
        if len(evidence) == 1:
            [reading] = evidence
            return key.readings[reading]
        marks = {way: [key.answers[place] for place in sorted(key.readings[way])] for way in key.readings}
        both = Readings(question=key.question, places=marks["places"], texts=marks["texts"])
        raise Unfit("correct_ambiguous", key.cell, key.text, readings=both)

    def _evidence(self, key: Key) -> Counter[KeyReading]:
        if self.stated:
            return Counter([self.stated])
        evidence = Counter[KeyReading](["places"] if key.in_template else [])
        for other in self.keys:
            if len(other.readings) == 1 and ("texts" in other.readings or other.notation == key.notation):
                evidence.update(other.readings.keys())
        return evidence


def _unreadable(key: Key) -> Unfit:
    if key.places:
        return Unfit("correct_empty", key.cell, key.text)
    return Unfit(
        "correct_is_date" if _DATE.fullmatch(folded(key.text)) else "correct_unclear", key.cell, key.text
    )
