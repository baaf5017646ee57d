"""A row as a question or, with its first fault, as a draft to mend."""

import re
from dataclasses import dataclass, field
from typing import Any, cast

from pydantic import ValidationError

from vampir_quiz.contracts import terms
from vampir_quiz.contracts.imports import Cause, Change, ImportFault
from vampir_quiz.contracts.questions import ChoiceQuestion, Question
from vampir_quiz.contracts.reading import ColumnRole
from vampir_quiz.importing.amounts import points_in, seconds_in, tick_in
from vampir_quiz.importing.answers import KINDS
from vampir_quiz.importing.cells import Unfit
from vampir_quiz.importing.convention import Convention
from vampir_quiz.importing.entry import Entry
from vampir_quiz.importing.kind_names import is_unplayable

_GARBLED = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd]|Ã[§¶¼‡–œ©¢]|Ä[±°Ÿ]|ÅŸ|â€")
"""Control characters, and what UTF-8 becomes when it is taken for a Windows encoding."""


@dataclass
class Reading:
    entry: Entry
    fields: dict[str, Any] = field(default_factory=dict)
    faults: list[ImportFault] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)

    def question(self, convention: Convention, has_our_points: bool) -> Question:
        entry = self.entry
        model, own_fields = KINDS[entry.kind]
        self._note(entry.damage())
        if is_unplayable(entry.shown("kind")):
            self._note(entry.unfit("unplayable", "kind"))
        self._read_texts()
        try:
            for name, value in own_fields(entry, convention):
                self.fields[name] = value
        except Unfit as unfit:
            self._note(unfit)
        self._read_seconds()
        if "base" in model.model_fields:
            self._read_points(has_our_points)
        if "keep_order" in model.model_fields:
            self._read("keep_order", tick_in(entry.bare("keep_order")), "bad_keep_order")
        if not self.faults:
            try:
                return cast(Question, model(**self.fields))
            except ValidationError as error:
                self._note(self._unfit(error))
        return self._draft()

    def _draft(self) -> Question:
        """Where a row's truth or number is unknown, none is made up: it is a choice with no key."""
        model, _ = KINDS[self.entry.kind]
        fields: dict[str, Any] = {"options": [*self.entry.answers.values()], "correct": []} | self.fields
        if self.entry.kind == "ordering":
            fields["correct"] = fields["correct"] or [*range(1, len(fields["options"]) + 1)]
        if any(one.is_required() and name not in fields for name, one in model.model_fields.items()):
            model = ChoiceQuestion
        known = {name: value for name, value in fields.items() if name in model.model_fields}
        return cast(Question, model.model_construct(**known))

    def _read_texts(self) -> None:
        entry = self.entry
        question = "\n\n".join(filter(None, (entry.shown("passage"), entry.shown("question"))))
        explanation = entry.shown("explanation")
        if len(explanation) > terms.LONGEST_EXPLANATION:
            explanation = _shortened(explanation)
            self.changes.append("explanation_cut")
        if entry.shown("picture"):
            self.changes.append("picture_left_out")
        self.fields |= {"question": question, "explanation": explanation}
        if not entry.shown("question"):
            self._note(entry.unfit("question_missing", "question"))
        if len(question) > terms.LONGEST_QUESTION:
            self._note(entry.unfit("too_long", "question", terms.LONGEST_QUESTION))
        for column, cell in entry.row.cells.items():
            if column in entry.header.roles and _GARBLED.search(str(cell.value)):
                self._note(Unfit("garbled", entry.row.name_of(column), str(cell.value)))

    def _read_seconds(self) -> None:
        header, text = self.entry.header, self.entry.bare("seconds")
        seconds = seconds_in(text, header.in_minutes) if text else terms.USUAL_SECONDS
        if seconds is None:
            unit = (" dk" if header.language == "tr" else " min") * header.in_minutes
            self._note(Unfit("bad_seconds", self.entry.name("seconds"), text + unit))
            return
        self.fields["seconds"] = min(seconds, terms.MOST_SECONDS)
        if seconds > terms.MOST_SECONDS:
            self.changes.append("time_capped")

    def _read_points(self, has_our_points: bool) -> None:
        if (text := self.entry.bare("base")) and has_our_points:
            self._read("base", points_in(text), "bad_points")
        elif text:
            self.changes.append("points_ignored")

    def _read(self, role: ColumnRole, value: object, cause: Cause) -> None:
        if value is None:
            self._note(self.entry.unfit(cause, role))
        else:
            self.fields[role] = value

    def _unfit(self, error: ValidationError) -> Unfit:
        """What the readers leave to the contract: the length of a label, and the size of a number."""
        first = error.errors()[0]
        if first["type"] == "string_too_long":
            return Unfit("too_long", self.entry.name_of_answer(1), first["input"], first["ctx"]["max_length"])
        return self.entry.unfit(
            "bad_number" if self.entry.kind == "estimate" else "correct_unclear", "correct"
        )

    def _note(self, unfit: Unfit | None) -> None:
        if unfit:
            self.faults.append(unfit.fault)


def _shortened(text: str) -> str:
    """To its last whole sentence that fits, or else its last whole word."""
    fitting = text[: terms.LONGEST_EXPLANATION]
    sentences = re.match(r".{100,}[^\W\d][.!?](?=\s)", fitting, re.DOTALL)
    return sentences[0] if sentences else fitting[:-1].rsplit(" ", 1)[0] + "…"
