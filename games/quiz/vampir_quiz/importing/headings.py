"""What a column's heading says that it holds."""

import re
from functools import lru_cache
from typing import NamedTuple

from vampir_common.languages import Language
from vampir_quiz.contracts.reading import ColumnRole
from vampir_quiz.importing.cells import words_of

HEADINGS: dict[Language, dict[str, str]] = {
    "tr": {"question": "Soru"}
    | {place: f"Cevap {place}" for place in "123456"}
    | {"seconds": "Süre (sn)", "correct": "Doğru cevap", "base": "Puan", "explanation": "Açıklama"}
    | {"keep_order": "Sırayı koru", "kind": "Soru türü"},
    "en": {"question": "Question"}
    | {place: f"Answer {place}" for place in "123456"}
    | {"seconds": "Time limit (sec)", "correct": "Correct answer(s)", "base": "Points"}
    | {"explanation": "Explanation", "keep_order": "Keep order", "kind": "Kind"},
    "de": {"question": "Frage"}
    | {place: f"Antwort {place}" for place in "123456"}
    | {"seconds": "Zeit (Sek.)", "correct": "Richtige Antwort", "base": "Punkte"}
    | {"explanation": "Erklärung", "keep_order": "Reihenfolge behalten", "kind": "Fragetyp"},
}
"""As they are exported, by role. An answer's role is its number."""
ANSWER_WORD = (
    "(?:answer(?: option| choice)?|option|choice|alternative|cevap|cevabi|yanit|secenek|secenegi|sikki|sik"
    "|antwort|opt|ans)"
)

_PLACE = r"\d\d?|[a-h]|one|two|three|four|five|six"
_SPELT = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_ROLES: dict[ColumnRole, str] = {
    "kind": r"(?:\d )?(?:(?:question ?|q ?)?(?:type|kind)|soru ?(?:tipi|turu)|(?:tip|tur|fragetyp|typ)$)",
    "picture": r"(?:question |soru )?(?:image|img|picture|resim|resmi|gorseli?|bild)(?: (?:link|url|yolu))?$",
    "explanation": r"(?:\d )?(?:answer |cevap |cevabin )?"
    r"(?:explanations?|aciklama(?:si|lar)?|erklarung|cozum)",
    "seconds": r"(?:question |answer |soru |cevap |cevaplama )?"
    r"(?:time(?: ?limit)?|timer|duration|seconds|secs?|sure(?:si)?|zaman|saniye|zeit)",
    "keep_order": r"keep (?:the )?order|fixed order|sirayi koru|reihenfolge behalten",
    "base": r"(?:question |soru )?(?:points?|score|puani?|punkte)",
    "wrong": r"(?:\d |diger )?(?:incorrect|wrong|false|distractor|yanlis|celdirici|falsche?)"
    rf"(?: ?{ANSWER_WORD})?(?:s|l[ae]r|en)?(?: ?(?:{_PLACE}))?",
    "correct": rf"(?:correct|right|true|dogru|richtige?)(?: ?{ANSWER_WORD}(?: ?s|l[ae]r| l[ae]r)?)?"
    rf"|(?:answer )?key|cevap anahtari|{ANSWER_WORD} (?:index|idx|indeksi?|letter|harfi?)"
    r"|(?:answer|ans|cevap|yanit|antwort|losung|solution)$",
    "option": rf"{ANSWER_WORD} ?(?:no )?(?P<a>{_PLACE})|(?P<b>\d+|[a-h]) ?{ANSWER_WORD}|(?P<c>[a-f1-6])$",
    "options": r"(?:options|choices|answers|alternatives|secenekler|siklar|cevaplar|antworten)$",
    "passage": r"(?:passage|paragraph|paragraf|parca|oncul(?:ler)?)$",
    "question": r"(?:\d )?(?:questions?(?: ?text)?|soru(?:lar| ?metni| ?koku)?|frage(?:text|n)?)",
}
_PATTERNS = {role: re.compile(rf"(?:{pattern})\b") for role, pattern in _ROLES.items()}
_ABOUT_A_COLUMN = re.compile(
    r" (?:no|nr|num|number|id|type|image|feedback|category|count|numarasi|sirasi|tipi|turu|resmi|gorseli"
    r"|sayisi|puani|explanation|aciklama\w*)\b"
)
_MAY_BE_THE_QUESTION = re.compile(r"q|ques|text|prompt|stem|title|content|metin|icerik")


class Claim(NamedTuple):
    role: ColumnRole
    place: int
    """Of an option, from 1."""
    strength: int
    """Highest for nothing but the role's name, apart from a hint such as `(sec)`."""


@lru_cache(1024)
def claim_of(heading: str) -> Claim | None:
    words, name = words_of(heading), words_of(re.split(r"[(\[:\n]|\s[-–—]", heading)[0])
    for role, pattern in _PATTERNS.items():
        match = pattern.match(words)
        if match is None or (role != "correct" and _ABOUT_A_COLUMN.match(words, match.end())):
            continue
        strength = 2 if pattern.fullmatch(name) else 1
        if role != "option":
            return Claim(role, 0, strength)
        place = match["a"] or match["b"] or match["c"]
        number = int(place) if place.isdigit() else _SPELT.get(place) or ord(place) - ord("a") + 1
        return Claim(role, number, 0 if match["c"] else strength)
    return Claim("question", 0, 0) if _MAY_BE_THE_QUESTION.fullmatch(words) else None
