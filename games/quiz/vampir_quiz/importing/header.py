"""The header row: which column holds what."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from vampir_common.languages import Language
from vampir_quiz.importing.cells import Row, Unfit, folded

DEEPEST = 100
"""How many filled rows are searched for it."""

HEADINGS: dict[Language, dict[str, str]] = {
    "tr": {"question": "Soru"}
    | {place: f"Cevap {place}" for place in "1234"}
    | {"seconds": "Süre (sn)", "correct": "Doğru cevap", "base": "Puan", "explanation": "Açıklama"}
    | {"keep_order": "Sırayı koru"},
    "en": {"question": "Question"}
    | {place: f"Answer {place}" for place in "1234"}
    | {"seconds": "Time limit (sec)", "correct": "Correct answer(s)", "base": "Points"}
    | {"explanation": "Explanation", "keep_order": "Keep order"},
    "de": {"question": "Frage"}
    | {place: f"Antwort {place}" for place in "1234"}
    | {"seconds": "Zeit (Sek.)", "correct": "Richtige Antwort", "base": "Punkte"}
    | {"explanation": "Erklärung", "keep_order": "Reihenfolge behalten"},
}
"""As they are exported, by role. An answer's role is its number."""
ANSWER_WORD = (
    "(?:answer(?: option| choice)?|option|choice|cevap|cevabi|yanit|secenek|secenegi|sik|sikki|antwort)"
)

_NEEDED = ("question", "1", "2", "correct")
_ROLES = {
    "explanation": r"(?:answer |cevap |cevabin )?(?:explanations?|aciklama(?:si|lar)?|erklarung)",
    "seconds": r"(?:question |answer |soru |cevap |cevaplama )?"
    r"(?:time(?: limit)?|timer|duration|seconds|secs?|sure(?:si)?|zaman|saniye|zeit)",
    "keep_order": r"keep (?:the )?order|sirayi koru|reihenfolge behalten",
    "base": r"(?:question |soru )?(?:points?|score|puani?|punkte)",
    "correct": rf"(?:correct|right|dogru|richtige)(?: ?{ANSWER_WORD}(?: ?s|l[ae]r| l[ae]r)?)?|(?:answer )?key"
    r"|cevap anahtari|(?:answer|cevap|yanit)$",
    "answer": rf"{ANSWER_WORD} (?:no )?(?P<a>\d+|[a-h])|(?P<b>\d+|[a-h]) {ANSWER_WORD}|(?P<c>[a-f])$",
    "question": r"(?:\d )?(?:questions?(?: text)?|soru(?:lar| metni)?|frage)",
}
_PATTERNS = {role: re.compile(rf"(?:{pattern})\b") for role, pattern in _ROLES.items()}
_ABOUT_A_COLUMN = re.compile(
    r" (?:no|nr|num|number|id|type|image|feedback|category|numarasi|sirasi|tipi|turu|resmi|gorseli)\b"
)
_BY_PLACE = re.compile(r"\b(?:choose at least one|no|nr|numbers?|numara\w*|sira\w*|position|1 4)\b")
"""In the correct answer's heading. The first is Kahoot's."""
_WRONG_ANSWER = re.compile(r"(?:\d )?(?:incorrect|wrong|distractors?|yanlis|celdirici)\b")
_TELLTALES: dict[Language, str] = {"tr": "soru|dogru|cevap", "de": "frage|richtige|antwort"}
"""A header with none of these words is taken for English."""


@dataclass(frozen=True)
class Header:
    row: Row
    columns: dict[str, int]
    """By role."""
    language: Language
    in_minutes: bool

    @property
    def answers(self) -> dict[int, int]:
        return {int(role): self.columns[role] for role in sorted(self.columns) if role.isdigit()}

    @cached_property
    def defines_places(self) -> bool:
        """Our own template does, with or without its last column, and so does a heading that says so."""
        said = {role: str(self.row.cells[column].value) for role, column in self.columns.items()}
        ours = all(
            said.get(role) == name for role, name in HEADINGS[self.language].items() if role != "keep_order"
        )
        return ours or bool(_BY_PLACE.search(_words(said["correct"])))


def likeness(row: Row) -> int:
    """How many roles its cells name."""
    return len(_claims(row))


def is_header(row: Row) -> bool:
    return _claims(row).keys() >= {*_NEEDED}


def refuse_wrong_answer_columns(row: Row) -> None:
    """Some tools give the right answer one column and the wrong ones the others, with no key."""
    if _claims(row).keys() >= {"question", "correct"}:
        for column, cell in row.cells.items():
            if _WRONG_ANSWER.match(_words(str(cell.value)[:100])):
                raise Unfit("wrong_answer_columns", row.name_of(column), str(cell.value))


def header_in(row: Row) -> Header:
    claims = _claims(row)
    said = " ".join(str(row.cells[column].value) for claim in claims.values() for column in claim)
    language: Language = next(
        (one for one, words in _TELLTALES.items() if re.search(words, folded(said))), "en"
    )

    def require(roles: Iterable[str]) -> None:
        for role in roles:
            if role not in claims:
                first = min(column for claim in claims.values() for column in claim)
                raise Unfit("column_missing", row.name_of(first), HEADINGS[language][role])

    require(_NEEDED)
    columns = {role: _chosen(row, claim) for role, claim in claims.items()}
    last = max((int(role) for role in columns if role.isdigit()), default=0)
    # A misspelt heading would otherwise cost every question an answer.
    beside = row.cells.get(after := columns.get(str(last), -2) + 1)
    if beside and after not in columns.values() and re.match(rf"\D*{last + 1}\b", str(beside.value)):
        last += 1
    require("1234"[:last])
    timing = folded(str(row.cells[columns["seconds"]].value)) if "seconds" in columns else ""
    return Header(
        row, columns, language, bool(re.search(r"\b(dk|dakika|minute[ns]?)\b|\(mins?\.?\)", timing))
    )


def _chosen(row: Row, claim: dict[int, bool]) -> int:
    """`Question` wins over `Question writer`. Between equals there is no telling."""
    first, *rivals = [column for column, exact in claim.items() if exact] or claim
    if rivals:
        raise Unfit("column_twice", row.name_of(rivals[0]), str(row.cells[rivals[0]].value))
    return first


def _claims(row: Row) -> dict[str, dict[int, bool]]:
    claims: dict[str, dict[int, bool]] = {}
    for column, cell in row.cells.items():
        if isinstance(cell.value, str) and (named := _role(cell.value[:100])):
            claims.setdefault(named[0], {})[column] = named[1]
    return claims


@lru_cache(1024)
def _role(heading: str) -> tuple[str, bool] | None:
    """Also whether the heading is nothing but the role's name, apart from a hint such as `(sec)`."""
    words, name = _words(heading), _words(re.split(r"[(\[:\n]|\s[-–—]", heading)[0])
    for role, pattern in _PATTERNS.items():
        match = pattern.match(words)
        if match is None or (role != "correct" and _ABOUT_A_COLUMN.match(words, match.end())):
            continue
        if role == "answer":
            place = match["a"] or match["b"] or match["c"]
            role = str(int(place) if place.isdigit() else ord(place) - ord("a") + 1)
        return role, bool(pattern.fullmatch(name))
    return None


def _words(heading: str) -> str:
    return " ".join(re.findall(r"[a-z]+|[0-9]+", folded(heading).replace("#", " no ")))
