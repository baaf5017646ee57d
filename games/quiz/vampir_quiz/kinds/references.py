"""Options that speak of the other options, or of their places.

The patterns lean towards yes: a false match only leaves a question in its author's order.
"""

import re
import unicodedata
from collections.abc import Sequence

_ANYWHERE = re.compile(
    r"\b(?:(?:the|as|all|none|both|listed|answers?|options?) (?:above|below)"
    r"|of (?:these|those|them|the (?:following|previous|preceding|others|rest))"
    r"|(?:all|none|both|neither|any|no) (?:of )?(?:the )?(?:other )?(?:answers?|options?|choices?)"
    r"|hepsi(?:n\w*|d[ie]\w*)?|hic ?biri\w*|tumu|(?:ikisi|ucu)(?:n\w*)? de|her (?:ikisi|ucu)\w*"
    r"|(?:yukar[ida]+|asagida|ustte|altta)ki\w*|siklar\w*|secenekler\w*"
    r"|(?:выше)?перечисленн\w+|все (?:ответы|варианты)|anteriores|ci dessus|ces reponses|genannten)\b"
)
_QUANTIFIERS = (
    "all|none|both|neither|either|other|others|tamami|ikisi|diger|baska"
    "|все|оба|alle|beide|keine|tous|toutes|aucune?|tod[ao]s|ningun[ao]"
)
_PLACES = "[a-f]|i{1,3}|iv|v|[1-6]|first|second|third|last|ilk|birinci|ikinci|ucuncu|son"
_JOINERS = (
    "and|or|nor|not|only|just|except|two|options?|answers?|choices?"
    "|ve|veya|ya|ile|hem|ne|yalniz(?:ca)?|sadece|haric|iki|sik|sikki|secenek|secenegi|cevap|и|или|und|et|y"
)
_FILLERS = (
    "the|of|is|are|but|three|four|correct|right|true|wrong|false|incorrect|apply"
    "|d[ae]|dogru(?:dur)?|yanlis(?:tir)?|degil(?:dir)?|birlikte"
)
_ONLY_REFERS = re.compile(rf"(?:(?:{_QUANTIFIERS}|{_PLACES}|{_JOINERS}|{_FILLERS})\b ?)+")
_LABELS = (("a", "b", "c", "d", "e", "f"), ("i", "ii", "iii", "iv", "v", "vi"))


def refer_to_each_other(options: Sequence[str]) -> bool:
    return any(_refers(_words(option)) for option in options) or _are_labelled(options)


def need_letters(options: Sequence[str]) -> bool:
    """Whether one says "A and B", of options that have no letters of their own."""
    said = (words for words in map(_words, options) if _refers(words))
    return any(re.search(r"\b[a-f]\b", words) for words in said) and not _are_labelled(options)


def _refers(words: str) -> bool:
    if _ANYWHERE.search(words):
        return True
    if not _ONLY_REFERS.fullmatch(words):
        return False
    places = re.findall(rf"\b(?:{_PLACES})\b", words)
    # Digits need a word between them, or 1/2 and 3.4 would count.
    listed = len(places) > 1 and not words.replace(" ", "").isdigit()
    joined = places and re.search(rf"\b(?:{_JOINERS})\b", words)
    return bool(listed or joined or re.search(rf"\b(?:{_QUANTIFIERS})\b", words))


def _are_labelled(options: Sequence[str]) -> bool:
    """As `A) Oak` and `B) Elm` are, or a bare I and II that the question's text explains."""
    starts = tuple(_words(re.split(r"[).:]", option.lstrip("("))[0]) for option in options)
    return any(starts == labels[: len(starts)] for labels in _LABELS)


def _words(text: str) -> str:
    """In lower case, with no accents or punctuation."""
    letters = unicodedata.normalize("NFD", text).lower().replace("ı", "i")
    return " ".join(re.findall(r"\w+", re.sub(r"[\u0300-\u036f]", "", letters)))
