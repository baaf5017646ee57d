"""JSON as a table whose headings are its fields' names: Open Trivia DB's, and most lists of questions."""

import html
import json
import re
from base64 import b64decode
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any
from urllib.parse import unquote_plus

from vampir_quiz.contracts.sets import MOST_IN_SET
from vampir_quiz.importing.cells import WIDEST, Sheet, Unfit, row_of
from vampir_quiz.importing.headings import claim_of

DEEPEST = 8
_GAP = r"(?:\s|//[^\n]*+)*+"
_START = re.compile(rf'{_GAP}(?:(?:\[{_GAP})?\{{{_GAP}"|\[\s*\]\s*\Z)')
_LENIENCE = re.compile(r'("(?:[^"\\]|\\.?)*+"?)|//[^\n]*|,(?=\s*+[\]}])')
"""A string, which stays; or a comment or a last comma, which people write and JSON forbids."""
_BETWEEN = re.compile(r"[\s,]*")
_TEXT_FIELDS = ("text", "answer", "option", "content", "value", "metin", "label", "answerText")

Record = dict[str, Any]
Decode = Callable[[str], str]


def json_sheet(text: str) -> Sheet | None:
    if not _START.match(text):
        return None
    try:
        values = list(_values(text))
    except Unfit:
        values = list(_values(_LENIENCE.sub(lambda found: found[1] or "", text)))
    records = list(islice(_records(values, _has_question), MOST_IN_SET + 1))
    records = records or list(islice(_records(values, lambda one: len(one) > 2), MOST_IN_SET + 1))
    if not records:
        raise Unfit("no_questions")
    decode = _decoder(records)
    fields = [dict(_fields(record, decode)) for record in records]
    names = [*dict.fromkeys(name for one in fields for name in one)][:WIDEST]
    rows = [names, *([one.get(name, "") for name in names] for one in fields)]
    return Sheet([row_of(number, row) for number, row in enumerate(rows, start=1)], counted_by="entry")


def _values(text: str) -> Iterator[Any]:
    """One, or several after each other, as in JSON Lines or in replies pasted together."""
    decoder, at = json.JSONDecoder(strict=False, parse_float=str, parse_int=str), 0
    while (gap := _BETWEEN.match(text, at)) and gap.end() < len(text):
        try:
            value, at = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            raise Unfit("bad_json", found=f"{error.lineno}:{error.colno}") from None
        except RecursionError:
            raise Unfit("unreadable") from None
        yield value


def _records(value: Any, fits: Callable[[Record], bool], depth: int = 0) -> Iterator[Record]:
    if isinstance(value, dict) and fits(value):
        yield value
    elif isinstance(value, dict | list) and depth < DEEPEST:
        # A record with no question is flagged among its fellows, not dropped.
        fellows = isinstance(value, list) and any(isinstance(one, dict) and fits(one) for one in value)
        for one in value.values() if isinstance(value, dict) else value:
            yield from [one] if fellows and isinstance(one, dict) else _records(one, fits, depth + 1)


def _has_question(record: Record) -> bool:
    claims = [(claim.role, value) for name, value in record.items() if (claim := claim_of(name[:100]))]
    asks = any(role == "question" and not isinstance(value, list) for role, value in claims)
    return asks and any(role in ("correct", "options", "option") for role, _ in claims)


def _fields(record: Record, decode: Decode) -> Iterator[tuple[str, str]]:
    for name, value in record.items():
        claim = claim_of(name[:100])
        role = claim.role if claim else None
        if role == "options" and isinstance(value, dict):
            # A key names them by these letters, whatever their order.
            value = [value[letter] for letter in sorted(value, key=str.lower)]
        if role in ("options", "wrong") and isinstance(value, list):
            yield _text(name, str), json.dumps([_text(one, decode) for one in value])
            if right := [f"Answer {place}" for place, one in enumerate(value, start=1) if _is_marked(one)]:
                yield "correct", ", ".join(right)
        else:
            parts = value if isinstance(value, list) else [value]
            yield _text(name, str), "\n".join(_text(one, decode) for one in parts)


def _is_marked(option: Any) -> bool:
    marks = option.items() if isinstance(option, dict) else ()
    return any(value is True and re.search("correct|right|dogru", name.lower()) for name, value in marks)


def _text(value: Any, decode: Decode) -> str:
    if isinstance(value, dict):
        value = next((value[name] for name in _TEXT_FIELDS if name in value), None)
    text = decode(value) if isinstance(value, str) else str(value) if isinstance(value, bool) else ""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


def _decoder(records: list[Record]) -> Decode:
    """Open Trivia DB does not say which of its encodings a reply is in. Only the default leaves spaces."""
    if not any("incorrect_answers" in record for record in records):
        return str
    questions = [str(record.get("question")) for record in records]
    if all(
        re.fullmatch(r"(?:[A-Za-z0-9+/]{4})+(?:[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?", one) for one in questions
    ):
        return _from_base64
    if all(re.fullmatch(r"[\w.~%+*-]+", one, re.ASCII) for one in questions):
        return unquote_plus
    return lambda text: re.sub(r"&#?\w{1,32};", lambda entity: html.unescape(entity[0]), text)


def _from_base64(text: str) -> str:
    try:
        return b64decode(text, validate=True).decode()
    except ValueError:
        return "\ufffd"
