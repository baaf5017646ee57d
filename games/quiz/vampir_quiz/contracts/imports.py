"""The bodies of the HTTP API for reading a file of questions."""

from typing import Annotated, Literal, get_args

from pydantic import Field, SkipValidation

from vampir_common.contracts.base import Frozen
from vampir_common.languages import Language
from vampir_quiz.contracts.questions import Question
from vampir_quiz.contracts.reading import ColumnRole, Encoding, KeyReading

Cause = Literal[
    # Of the whole file
    "too_large",
    "too_many_cells",
    "other_format",
    "unreadable",
    "bad_json",
    "no_header",
    "several_sheets",
    "no_questions",
    "too_many_questions",
    # Of the header
    "column_missing",
    "column_twice",
    # Of a row
    "bad_quotes",
    "bad_syntax",
    "unplayable",
    "too_many_answers",
    "too_long",
    "garbled",
    "cell_error",
    "formula_unsaved",
    "stray_cell",
    "question_missing",
    "too_few_answers",
    "answer_twice",
    "correct_missing",
    "correct_unclear",
    "correct_is_date",
    "correct_ambiguous",
    "text_among_places",
    "place_among_texts",
    "correct_empty",
    "bad_truth",
    "bad_order",
    "bad_number",
    "bad_seconds",
    "bad_points",
    "bad_keep_order",
]
Change = Literal["picture_left_out", "explanation_cut", "time_capped", "points_ignored"]
"""What a question loses on its way in, though it can be played."""

_ROLE = f"({'|'.join(get_args(ColumnRole))})?"


class ImportOptions(Frozen):
    """A host's word on what a file leaves open."""

    keys: KeyReading | None = None
    encoding: Encoding | None = None
    sheet: Annotated[str, Field(max_length=100)] | None = None
    """Of a workbook: a name, or `*` for all that hold questions."""
    columns: Annotated[str, Field(pattern=f"^{_ROLE}(,{_ROLE})*$", max_length=1000)] | None = None
    """Each column's role, with commas between, in place of a header."""
    first_row: Annotated[int, Field(ge=1)] | None = None
    """With `columns`, the row of the first question. By default, the one after any header."""
    partial: bool = False
    """Gives the sound questions although others are not, and those as `flagged`."""


class Readings(Frozen):
    """The answers that one key marks as right, read each way."""

    question: str
    places: list[str]
    texts: list[str]
    from_zero: list[str] = Field(default_factory=list)


class ImportFault(Frozen):
    cause: Cause
    sheet: str | None = None
    """Only for a workbook of several sheets."""
    cell: str | None = None
    """As a spreadsheet names it: `H9`."""
    line: int | None = None
    """In Aiken or GIFT."""
    entry: int | None = None
    """In JSON, from 1."""
    found: str = ""
    """What the cell or the file holds, cut short."""
    limit: int | None = None
    readings: Readings | None = None
    """Of `correct_ambiguous`, which the option `keys` settles."""


class Flagged(Frozen):
    """A row to mend or skip."""

    place: int
    """How many of `questions` come before it."""
    fault: ImportFault
    draft: SkipValidation[Question]
    """As much as could be read. It is not valid."""


class SampleRow(Frozen):
    number: int
    cells: list[str]


class Sample(Frozen):
    """A table's first rows, and how its columns were read or might be."""

    rows: list[SampleRow]
    columns: list[ColumnRole]
    first_row: int


class Imported(Frozen):
    """Every question of a file, or none and the first faults."""

    questions: list[Question] = Field(default_factory=list)
    faults: list[ImportFault] = Field(default_factory=list)
    flagged: list[Flagged] = Field(default_factory=list)
    changes: dict[Change, int] = Field(default_factory=dict)
    """How many questions each befell."""
    encoding: str | None = None
    """What a text file was decoded as."""
    language: Language = "en"
    """Of its headings."""
    sheets: list[str] = Field(default_factory=list)
    """Those that hold questions, if several do."""
    sample: Sample | None = None
