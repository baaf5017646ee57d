"""What files call the kinds of question."""

import re
from functools import lru_cache
from typing import get_args

from vampir_common.languages import Language
from vampir_quiz.contracts.terms import QuestionKind
from vampir_quiz.importing.cells import words_of

_NAMES: dict[Language, str] = {
    "tr": "Çoktan seçmeli|Doğru yanlış|Çoklu seçim|Sıralama|Yazılı cevap|Tahmin"
    "|Anket|Puanlama|Kelime bulutu|Slayt",
    "en": "Choice|True or false|Select all|Ordering|Typed answer|Estimate|Poll|Rating|Word cloud|Slide",
    "de": "Auswahl|Wahr oder falsch|Mehrfachauswahl|Reihenfolge|Texteingabe|Schätzung"
    "|Umfrage|Bewertung|Wortwolke|Folie",
}
KIND_NAMES: dict[Language, dict[QuestionKind, str]] = {
    language: dict(zip(get_args(QuestionKind), names.split("|"), strict=True))
    for language, names in _NAMES.items()
}
"""As they are exported."""

_ELSEWHERE: dict[QuestionKind, str] = {
    "choice": r"(?:multi(?:ple)?|single) ?choice(?: question)?|mcq?|quiz|single",
    "true_false": r"true ?(?:or )?false|t ?f|bool(?:ean)?|d ?y",
    "select_all": r"check ?box(?:es)?|multi(?:ple)? ?(?:select|answers?|response)|msq|select all that apply",
    "ordering": r"(?:re)?order|sort(?:ing)?|puzzle|sequence",
    "typed": r"fill ?(?:in )?(?:the )?blanks?|fib|short(?: ?answer)?|typed|typing|type answer|kisa cevap\w*"
    r"|bosluk doldurma|open(?: ?ended)?|acik uclu|essay|klasik",
    "estimate": r"numeric(?:al)?|number|slider",
    "poll": r"survey",
    "rating": r"scale",
    "cloud": r"(?:word ?)?cloud",
}
_UNPLAYABLE = re.compile(
    r"draw(?:ing)?|match(?:ing)?|eslestirme|cloze|description|hot ?spot|label+ing|categori[sz]e|graphing"
    r"|drag (?:and )?drop|(?:audio|video|math) response|cizim"
)


@lru_cache(256)
def kind_named(text: str) -> QuestionKind | None:
    """None also for a word that is no kind: a column headed `Type` may hold topics."""
    words = words_of(text)
    for names in KIND_NAMES.values():
        for kind, name in names.items():
            if words == words_of(name):
                return kind
    return next((kind for kind, pattern in _ELSEWHERE.items() if re.fullmatch(pattern, words)), None)


def is_unplayable(text: str) -> bool:
    return bool(text and _UNPLAYABLE.fullmatch(words_of(text)))


def is_open(text: str) -> bool:
    """With no answer given, such a question is for a teacher to mark."""
    return bool(re.match(r"open|acik|essay|klasik", words_of(text)))
