"""One row under the header: what its cells say."""

import re
from dataclasses import dataclass
from functools import cached_property

from vampir_quiz.contracts.imports import Cause
from vampir_quiz.contracts.reading import ColumnRole
from vampir_quiz.contracts.terms import QuestionKind
from vampir_quiz.importing.amounts import truth_in
from vampir_quiz.importing.answer_key import Key
from vampir_quiz.importing.cells import Row, Sheet, Unfit, folded
from vampir_quiz.importing.header import Header
from vampir_quiz.importing.kind_names import kind_named
from vampir_quiz.importing.lists import lettered, listed
from vampir_quiz.importing.shown import bare, shown

_PREFILLED = ("seconds", "base", "keep_order", "kind")
_HINT = re.compile(r"\((?:required|optional|zorunlu|gerekli|istege bagli)")


@dataclass(frozen=True)
class Entry:
    sheet: Sheet
    header: Header
    row: Row

    def is_blank(self) -> bool:
        """A template's row number, or a time that was filled down the sheet, makes no question."""
        roles = self.header.roles
        return all(roles.get(at, "kind") in _PREFILLED for at in self.row.cells) and not self._unsplit()

    def is_hints(self) -> bool:
        """Quizizz's template explains each column under its heading."""
        hints = sum(bool(_HINT.search(folded(str(cell.value)))) for cell in self.row.cells.values())
        return hints > 2 and not self.key.readings

    @cached_property
    def kind(self) -> QuestionKind:
        named = kind_named(self.shown("kind"))
        if not named and any(self.row.cells[at].value == "typing" for at in self._unheaded):
            named = "typed"  # Blooket's mark.
        truths = (truth_in(text, self.header.language) for text in self.answers.values())
        if named:
            return "choice" if named == "true_false" and None in truths else named
        if len(self.answers) > self.gives_right_answer:
            return "choice"
        if (
            truth_in(self.shown("correct"), self.header.language) is not None
            and len(self.shown("correct")) > 1
        ):
            return "true_false"
        return "choice" if self.header.columns.keys() & {"option", "options"} else "typed"

    @property
    def gives_right_answer(self) -> bool:
        """In place of a key, beside the wrong ones."""
        return "wrong" in self.header.columns

    @cached_property
    def answers(self) -> dict[int, str]:
        """The filled ones, by place."""
        if self.gives_right_answer:
            wrong = self._texts("wrong")
            texts = [*self._texts("correct"), *(listed(wrong[0], "|;") if len(wrong) == 1 else wrong)]
        elif together := self.shown("options"):
            parts = lettered(together) if "\n" not in together else []
            texts = parts if len(parts) > 1 else listed(together)
        else:
            texts = self._texts("option")
        return {place: text for place, text in enumerate(texts, start=1) if text}

    @cached_property
    def key(self) -> Key:
        return Key(
            self.name("correct"),
            self.bare("correct"),
            self.shown("correct"),
            self.answers,
            self.shown("question"),
            in_template=self.header.defines_places or bool(self.sheet.roles),
            by_program=self.header.gives_indexes or self.sheet.counted_by == "entry",
        )

    def damage(self) -> Unfit | None:
        """What makes the whole row doubtful."""
        for column, cell in self.row.cells.items():
            if cell.flaw and (column in self.header.roles or cell.flaw == "bad_quotes"):
                return Unfit(cell.flaw, self.row.name_of(column), shown(cell, self.header.language))
        return self._unsplit() or self._slipped()

    def shown(self, role: ColumnRole) -> str:
        return "\n".join(filter(None, self._texts(role))) if role in self.header.columns else ""

    def bare(self, role: ColumnRole) -> str:
        if role not in self.header.columns:
            return ""
        cells = filter(None, map(self.row.cells.get, self.header.columns.get(role, ())))
        return "\n".join(bare(cell, self.header.language) for cell in cells)

    def number(self, role: ColumnRole) -> float | None:
        """If the workbook holds the cell as one."""
        cell = self.row.cells.get(self.header.columns.get(role, [-1])[0])
        return cell.value if cell and isinstance(cell.value, int | float) else None

    def name(self, role: ColumnRole) -> str:
        return self.row.name_of((self.header.columns.get(role) or self.header.columns["question"])[0])

    def name_of_answer(self, place: int) -> str:
        columns = self.header.columns
        if self.gives_right_answer:
            held = [*columns.get("correct", ()), *columns["wrong"]]
        else:
            held = columns.get("option") or columns.get("options") or columns["question"]
        return self.row.name_of(held[min(place, len(held)) - 1])

    def unfit(self, cause: Cause, role: ColumnRole, limit: int | None = None) -> Unfit:
        return Unfit(cause, self.name(role), self.shown(role), limit)

    def _texts(self, role: ColumnRole) -> list[str]:
        cells = map(self.row.cells.get, self.header.columns.get(role, ()))
        return [shown(cell, self.header.language) if cell else "" for cell in cells]

    @property
    def _unheaded(self) -> set[int]:
        return self.row.cells.keys() - self.header.row.cells.keys() - self.header.roles.keys()

    def _slipped(self) -> Unfit | None:
        """An unquoted comma, as in `1,3`, pushes the rest of a row to the right."""
        after_key = self.header.columns.get("correct", [-2])[-1] + 1
        beyond = self._unheaded
        for column in sorted(self.row.cells.keys() & {after_key, *beyond}):
            cell, unheaded = self.row.cells[column], column in beyond
            if column == after_key and cell.value in ("2", "3", "4", "5", "6", 2, 3, 4, 5, 6):
                slipped = unheaded or self.row.width > self.header.row.width
            else:
                slipped = unheaded and self.row.width > 0 and column > min(self.header.roles)
            if slipped and cell.value != "typing":
                return Unfit("stray_cell", self.row.name_of(column), str(cell.value))
        return None

    def _unsplit(self) -> Unfit | None:
        """A line written with another separator is one long cell, which would pass for a note."""
        first = self.row.cells.get(0)
        if first and len(self.row.cells) == 1 and re.match(r"\d+([,;\t]).+\1.+\1", str(first.value)[:999]):
            return Unfit("stray_cell", self.row.name_of(0), str(first.value))
        return None
