"""The header row: which column holds what."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from vampir_common.languages import Language
from vampir_quiz.contracts.reading import ColumnRole
from vampir_quiz.importing.cells import WIDEST, Row, Unfit, folded, words_of
from vampir_quiz.importing.headings import HEADINGS, claim_of

DEEPEST = 100
"""How many filled rows are searched for it."""

_BY_PLACE = re.compile(r"\b(?:choose at least one|no|nr|numbers?|numara\w*|sira\w*|position|1 [4-6])\b")
"""In the correct answer's heading. The first is Kahoot's."""
_NO_ANSWERS = re.compile(
    r"(?:question |soru )?(?:id|no|nr|number|category|genre|topic|subject|difficulty|level|comments?|notes?"
    r"|hint|tags?|source|kategori|konu|ders|zorluk|seviye|sira|ipucu|kaynak|kategorie|thema)?"
)
_TELLTALES: dict[Language, str] = {"tr": "soru|dogru|cevap", "de": "frage|richtige|antwort"}
"""A header with none of these words is taken for English."""
_TEMPLATE = ("question", "1", "2", "3", "4", "seconds", "correct", "base", "explanation")

Claims = dict[tuple[ColumnRole, int], list[int]]
"""The columns with the best claim to each role, and for an option its place."""


@dataclass(frozen=True)
class Header:
    row: Row
    roles: dict[int, ColumnRole]
    """By column. Options are in the order of their places."""

    @cached_property
    def columns(self) -> dict[ColumnRole, list[int]]:
        return {role: [at for at in self.roles if self.roles[at] == role] for role in self.roles.values()}

    @cached_property
    def language(self) -> Language:
        said = folded(" ".join(map(self._heading, self.roles)))
        return next((one for one, words in _TELLTALES.items() if re.search(words, said)), "en")

    @cached_property
    def in_minutes(self) -> bool:
        return bool(re.search(r"\b(dk|dakika|minute[ns]?)\b|\(mins?\.?\)", folded(self._said("seconds"))))

    @cached_property
    def defines_places(self) -> bool:
        """Our own template does, and so does a heading that says so."""
        ours = {HEADINGS[self.language][role] for role in _TEMPLATE} <= {*map(self._heading, self.roles)}
        quizizz = self._said("kind") == "Question Type" and self._said("seconds") == "Time in seconds"
        return ours or quizizz or bool(_BY_PLACE.search(words_of(self._said("correct"))))

    @cached_property
    def gives_indexes(self) -> bool:
        return bool(re.search(r"index|idx|indeks", folded(self._said("correct"))))

    @property
    def has_key_first(self) -> bool:
        return min(self.columns.get("correct", [WIDEST])) < min(self.columns.get("option", [0]))

    def with_wrong_answers(self) -> "Header":
        return Header(
            self.row, {at: "wrong" if role == "option" else role for at, role in self.roles.items()}
        )

    def _said(self, role: ColumnRole) -> str:
        return " ".join(map(self._heading, self.columns.get(role, ())))

    def _heading(self, column: int) -> str:
        return str(self.row.cells[column].value) if column in self.row.cells else ""


def likeness(row: Row) -> int:
    """How many roles its cells name in words. A row of numbers or letters may well be a question."""
    claims = claims_in(row)
    return len(claims) if any(role in ("question", "correct") for role, _ in claims) else 0


def is_header(row: Row) -> bool:
    if not any(str(cell.value)[:1] in "0123456789QqSsFfMmTtPp" for cell in row.cells.values()):
        return False
    named = claims_in(row).keys()
    answers = named >= {("option", 1), ("option", 2)} or named & {("wrong", 0), ("options", 0)}
    return bool(answers) and named >= {("question", 0), ("correct", 0)}


def is_short_header(row: Row) -> bool:
    """Of questions with typed answers. No other column may be one of options in unknown words."""
    claims = claims_in(row)
    claimed = {column for columns in claims.values() for column in columns}
    others = (words_of(str(cell.value)) for column, cell in row.cells.items() if column not in claimed)
    return claims.keys() >= {("question", 0), ("correct", 0)} and all(map(_NO_ANSWERS.fullmatch, others))


def header_in(row: Row) -> Header:
    claims = _completed(row, claims_in(row))
    header = Header(row, roles_of(claims))
    for (role, _), (first, *rivals) in claims.items():
        headings = {re.sub(r"\d", "", str(row.cells[at].value)) for at in (first, *rivals) if at in row.cells}
        if rivals and role not in ("wrong", "picture") and (role != "correct" or len(headings) > 1):
            raise Unfit("column_twice", row.name_of(rivals[0]), str(row.cells[rivals[0]].value))
    last = max(place for _, place in claims)
    # A misspelt heading would otherwise cost every question an answer.
    beside = row.cells.get(after := claims.get(("option", last), [-2])[0] + 1)
    if beside and after not in header.roles and re.match(rf"\D*{last + 1}\b", str(beside.value)):
        last += 1
    named = {str(place or role) for role, place in claims}
    places = range(1, max(last, 2) + 1 if last else 0)
    for needed in ("question", *map(str, places), "correct"):
        if needed not in named:
            heading = HEADINGS[header.language].get(needed, needed)
            raise Unfit("column_missing", row.name_of(min(header.roles)), heading)
    return header


def named_header(row: Row, roles: Sequence[ColumnRole]) -> Header:
    """As the host names the columns."""
    header = Header(row, {column: role for column, role in enumerate(roles) if role != "skip"})
    for needed in ("question", "correct"):
        if needed not in roles and (needed == "question" or "kind" not in roles):
            raise Unfit("column_missing", found=HEADINGS[header.language][needed])
    return header


def roles_of(claims: Claims) -> dict[int, ColumnRole]:
    return {column: role for (role, _), columns in sorted(claims.items()) for column in columns}


def claims_in(row: Row) -> Claims:
    """`Question` wins over `Question writer`."""
    rivals: dict[tuple[ColumnRole, int], dict[int, int]] = {}
    for column, cell in row.cells.items():
        if claim := claim_of(str(cell.value)[:100]):
            strength = 0 if claim.role == "wrong" else claim.strength
            rivals.setdefault((claim.role, claim.place), {})[column] = strength
    if ("option", 0) in rivals:  # Headed from 0.
        rivals = {(role, place + (role == "option")): one for (role, place), one in rivals.items()}
    return {role: [at for at in one if one[at] == max(one.values())] for role, one in rivals.items()}


def _completed(row: Row, claims: Claims) -> Claims:
    """For the layouts whose headings do not say all."""
    options = {place: columns[0] for (role, place), columns in claims.items() if role == "option"}
    others = {role: columns for role, columns in claims.items() if role[0] != "option"}
    if not options:
        wrong = sorted(
            claims.get(("wrong", 0), ()), key=lambda at: re.findall(r"\d", str(row.cells[at].value))
        )
        return claims | {("wrong", 0): wrong} if wrong else claims
    others.pop(("options", 0), None)
    if ("correct", 0) not in claims and re.search(
        r"correct|dogru", folded(str(row.cells[options[min(options)]].value))
    ):
        others["correct", 0] = [options.pop(min(options))]
    if others.get(("correct", 0)) == [options.get(2, -1) - 1] and 1 not in options:
        return others | {("wrong", 0): [*options.values()]}
    if ("correct", 0) not in claims and ("kind", 0) in claims and 5 in options:
        # Socrative has five columns for the right letters, with their heading in the row above.
        letters = range(options[5] + 1, options[5] + 6)
        if free := [*takewhile(lambda column: column not in row.cells, letters)]:
            return claims | {("correct", 0): free}
    return {role: columns for role, columns in claims.items() if role[0] not in ("options", "wrong")}
