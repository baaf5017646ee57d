"""Whether a file's keys are places or texts, and where places begin. The keys tell, or the host does."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from vampir_quiz.contracts.imports import Readings
from vampir_quiz.contracts.reading import KeyReading
from vampir_quiz.importing.answer_key import Key, unreadable
from vampir_quiz.importing.cells import Unfit, folded


@dataclass(frozen=True)
class Convention:
    keys: Collection[Key]
    stated: KeyReading | None

    def right_places(self, key: Key) -> set[int]:
        if key.digit is not None and self._first_place != 1:
            if self._first_place is None:
                raise _doubt(key, from_zero=True)
            if not key.from_zero:
                raise Unfit("correct_empty", key.cell, key.text)
            return key.from_zero
        if not key.readings:
            raise unreadable(key)
        if len(key.readings) == 1 and len(key.text) > 1:
            return next(iter(key.readings.values()))
        evidence = self._evidence(key)
        if len(key.readings) == 1:
            [(reading, marked)] = key.readings.items()
            if reading == "places" and key.digit and self._is_mostly_unreadable and not self.stated:
                raise Unfit("place_among_texts", key.cell, key.text)
            if evidence.get(reading, 0) < sum(evidence.values()) / 2 and key.could_be_a_slip:
                raise Unfit(
                    "text_among_places" if reading == "texts" else "place_among_texts", key.cell, key.text
                )
            return marked
        if key.readings["places"] == key.readings["texts"]:
            return key.readings["places"]
        if len(evidence) == 1:
            [reading] = evidence
            return key.readings[reading]
        raise _doubt(key, from_zero=key.by_program)

    @cached_property
    def are_answers_of_their_own(self) -> bool:
        """The keys all differ, and none is like its row's answers: those must be the wrong ones."""
        texts = {key.text for key in self.keys if not key.readings and not _resembles_an_answer(key)}
        quoted = any("texts" in key.readings for key in self.keys)
        return len(texts) >= max(3, 0.6 * len(self.keys)) and not quoted

    @cached_property
    def _is_mostly_unreadable(self) -> bool:
        """A 2 among such keys may be an answer that the row lacks."""
        return sum(not key.readings and key.digit != 0 for key in self.keys) > len(self.keys) / 2

    @cached_property
    def _first_place(self) -> Literal[0, 1] | None:
        """Counting from 0 never names the number of answers, and counting from 1 never names 0."""
        if self.stated:
            return 0 if self.stated == "from_zero" else 1
        digits = [key for key in self.keys if key.digit is not None]
        counting = [key for key in digits if "texts" not in key.readings]
        if not counting or len(digits) < len(self.keys) / 2:
            return 1
        zeros = sum(key.digit == 0 for key in counting)
        lasts = sum(key.digit == max(key.answers) for key in counting)
        by_program = counting[0].by_program
        if lasts:
            return 1 if zeros < lasts else None
        if zeros:
            return 0 if (zeros > 1 or by_program) and not counting[0].in_template else None
        return None if by_program else 1

    @cached_property
    def _telling(self) -> Counter[tuple[KeyReading, str]]:
        """The keys that read only one way, by that way and, for places, their notation."""
        ways = ((way, key) for key in self.keys if len(key.readings) == 1 for way in key.readings)
        return Counter((way, key.notation if way == "places" else "") for way, key in ways)

    def _evidence(self, key: Key) -> dict[KeyReading, int]:
        if self.stated:
            return {"texts" if self.stated == "texts" else "places": 1}
        places = self._telling["places", key.notation] + key.in_template
        counts: dict[KeyReading, int] = {"places": places, "texts": self._telling["texts", ""]}
        return {way: count for way, count in counts.items() if count}


def _resembles_an_answer(key: Key) -> bool:
    text = folded(key.shown)
    return any(text in one or one in text for one in map(folded, key.answers.values()))


def _doubt(key: Key, from_zero: bool) -> Unfit:
    def marks(places: Collection[int]) -> list[str]:
        return [key.answers[place] for place in sorted(places)]

    readings = Readings(
        question=key.question,
        places=marks(key.readings.get("places", ())),
        texts=marks(key.readings.get("texts", ())),
        from_zero=marks(key.from_zero if from_zero else ()),
    )
    return Unfit("correct_ambiguous", key.cell, key.text, readings=readings)
