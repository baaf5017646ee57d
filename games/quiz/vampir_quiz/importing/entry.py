"""One row under the header, as a question."""

import re
from dataclasses import dataclass

from vampir_quiz.contracts import terms
from vampir_quiz.contracts.questions import ChoiceQuestion
from vampir_quiz.contracts.sets import Cause
from vampir_quiz.importing.amounts import points_in, seconds_in, tick_in
from vampir_quiz.importing.answer_key import Convention, Key
from vampir_quiz.importing.cells import Row, Unfit
from vampir_quiz.importing.header import Header
from vampir_quiz.importing.shown import bare, shown

_GARBLED = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd]|Ã[§¶¼‡–œ©¢]|Ä[±°Ÿ]|ÅŸ|â€")
"""Control characters, and what UTF-8 becomes when it is taken for a Windows encoding."""


@dataclass(frozen=True)
class Entry:
    header: Header
    row: Row

    def is_blank(self) -> bool:
        """A template's row number, or a time that was filled down the sheet, makes no question."""
        prefilled = ("seconds", "base", "keep_order")
        columns = {column for role, column in self.header.columns.items() if role not in prefilled}
        return not columns & self.row.cells.keys() and self._unsplit() is None

    def key(self) -> Key:
        answers = {place: text for place in self.header.answers if (text := self._shown(str(place)))}
        return Key(
            self._name("correct"),
            self._bare("correct"),
            self._shown("correct"),
            answers,
            self._shown("question"),
            self.header.defines_places,
        )

    def question(self, convention: Convention) -> ChoiceQuestion:
        if (stray := self._unsplit() or self._slipped()) is not None:
            raise stray
        for role, column in self.header.columns.items():
            if (cell := self.row.cells.get(column)) and cell.flaw:
                raise self._unfit(cell.flaw, role)
        question = self._text("question", terms.LONGEST_QUESTION)
        if not question:
            raise self._unfit("question_missing", "question")
        key = self.key()
        options = self._options(key)
        if not key.text:
            raise self._unfit("correct_missing", "correct")
        right = convention.right_places(key)
        for place, text in key.answers.items():
            if place not in right and any(text == key.answers[one] for one in right):
                raise self._unfit("answer_twice", str(place))
        return ChoiceQuestion(
            question=question,
            options=options,
            correct=[number for number, place in enumerate(key.answers, start=1) if place in right],
            seconds=self._seconds(),
            base=self._base(),
            explanation=self._text("explanation", terms.LONGEST_EXPLANATION),
            keep_order=self._keep_order(),
        )

    def _options(self, key: Key) -> list[str]:
        for place in key.answers:
            if place > terms.MOST_OPTIONS:
                raise self._unfit("too_many_answers", str(place))
        if len(key.answers) < 2:
            raise self._unfit("too_few_answers", "2" if 1 in key.answers else "1")
        return [self._text(str(place), terms.LONGEST_OPTION) for place in key.answers]

    def _seconds(self) -> int:
        text = self._bare("seconds")
        seconds = seconds_in(text, self.header.in_minutes) if text else terms.USUAL_SECONDS
        if seconds is None:
            unit = (
                {"tr": " dk", "en": " min", "de": " min"}[self.header.language]
                if self.header.in_minutes
                else ""
            )
            raise Unfit("bad_seconds", self._name("seconds"), text + unit)
        return seconds

    def _base(self) -> terms.Base:
        base = points_in(self._bare("base") or "1000")
        if base is None:
            raise self._unfit("bad_points", "base")
        return base

    def _keep_order(self) -> bool:
        ticked = tick_in(self._bare("keep_order"))
        if ticked is None:
            raise self._unfit("bad_keep_order", "keep_order")
        return ticked

    def _slipped(self) -> Unfit | None:
        """An unquoted comma, as in `1,3`, pushes the rest of a row to the right."""
        headed, after_key = self.header.row.cells, self.header.columns["correct"] + 1
        for column, cell in self.row.cells.items():
            if column == after_key and cell.value in ("2", "3", "4", 2, 3, 4):
                slipped = column not in headed or self.row.width > self.header.row.width
            else:
                slipped = self.row.width > 0 and column > min(headed) and column not in headed
            if slipped:
                return Unfit("stray_cell", self.row.name_of(column), str(cell.value))
        return None

    def _unsplit(self) -> Unfit | None:
        """A line written with another separator is one long cell, which would pass for a note."""
        first = self.row.cells.get(0)
        if first and len(self.row.cells) == 1 and re.match(r"\d+([,;\t]).+\1.+\1", str(first.value)[:999]):
            return Unfit("stray_cell", self.row.name_of(0), str(first.value))
        return None

    def _text(self, role: str, longest: int) -> str:
        text = self._shown(role)
        if len(text) > longest:
            raise self._unfit("too_long", role, longest)
        if _GARBLED.search(text):
            raise self._unfit("garbled", role)
        return text

    def _shown(self, role: str) -> str:
        cell = self.row.cells.get(self.header.columns.get(role, -1))
        return shown(cell, self.header.language) if cell else ""

    def _bare(self, role: str) -> str:
        cell = self.row.cells.get(self.header.columns.get(role, -1))
        return bare(cell, self.header.language) if cell else ""

    def _name(self, role: str) -> str:
        return self.row.name_of(self.header.columns[role])

    def _unfit(self, cause: Cause, role: str, limit: int | None = None) -> Unfit:
        return Unfit(cause, self._name(role), self._shown(role), limit)
