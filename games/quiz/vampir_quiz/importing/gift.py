"""Moodle's GIFT. Python's parsers of it are not kept up, and stop at the first question that they dislike."""

import html
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from vampir_quiz.contracts.reading import ColumnRole
from vampir_quiz.importing.amounts import estimate_text
from vampir_quiz.importing.cells import Cell, Row, Sheet, row_of
from vampir_quiz.importing.indices import as_index

_ROLES: list[ColumnRole] = ["question", "kind", "correct", "explanation", "picture"]
_ROLES += list[ColumnRole](["option"]) * 26
_ESCAPED = "\\~=#{}:n"
_STAND_INS = "".join(chr(0xFDD0 + place) for place in range(len(_ESCAPED)))
"""Unicode's noncharacters, which hold an escaped character's place while the rest is split."""
_UNESCAPED = str.maketrans(_STAND_INS, _ESCAPED.replace("n", "\n"))
_STAND_IN = re.compile(f"[{_STAND_INS}]")
_SIGN = re.compile(r"\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])", re.IGNORECASE)
_BRACES = re.compile(r"\{([^{}]*)\}")
_NAME = re.compile(r"::(.*?)::", re.DOTALL)
_MARKUP = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_ANSWER = re.compile(r"([=~])\s*(?:%(-?\d+(?:\.\d+)?)%)?([^#]*)")


class _Answer(NamedTuple):
    mark: str
    weight: float
    text: str


def gift_sheet(text: str) -> Sheet | None:
    if not _SIGN.search(text):
        return None
    text = re.sub(r"\\([\\~=#{}:n])", lambda escape: _STAND_INS[_ESCAPED.index(escape[1])], text)
    return Sheet(_rows(text), counted_by="line", roles=_ROLES)


def _rows(text: str) -> Iterator[Row]:
    began = False
    for line, block in _blocks(text):
        # Text before the first question is the file's title.
        if began := began or "{" in block:
            yield _row(line, block)


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """A blank line ends a question, unless its braces are open. So does a new name, or a second answer."""
    start, held, is_open, closed = 0, list[str](), False, False
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        if line.startswith(("//", "$CATEGORY:")):
            continue
        another = (closed or is_open) and (line.startswith("::") or "{" in line)
        if held and (
            another or (not line and not is_open) or (closed and held[-1].endswith("}") and "?" in line)
        ):
            yield start, "\n".join(held)
            held, is_open, closed = [], False, False
        if line:
            start = start if held else number
            held.append(line)
            if "{" in line or "}" in line:
                is_open = line.rfind("{") > line.rfind("}")
                closed = not is_open
    if held:
        yield start, "\n".join(held)


def _row(line: int, block: str) -> Row:
    name = _NAME.match(block)
    before, *parts = _BRACES.split(block[name.end() :] if name else block)
    is_html = bool((markup := _MARKUP.match(before)) and markup[1] == "html") or "</" in before
    inside, _, feedback = (parts[0] if parts else "").partition("####")
    after = " _____ ".join(parts[1::2]).rstrip()
    question = f"{before}_____{after}" if after.strip(" .\n") or (after and before[-2:] != "? ") else before
    kind, key, options = (
        _answers(inside.strip()) if len(parts) == 2 else ("cloze" if parts else "description", "", [])
    )
    question = question if question.strip() or not name else name[1]
    texts = [question, kind, key, feedback, "img" * ("<img" in block and is_html), *options]
    row = row_of(line, (_plain(text, is_html) for text in texts))
    if not kind or re.search("[{}]", before + after):
        row.cells[2] = Cell(inside.strip() or block, flaw="bad_syntax")
    return row


def _answers(inside: str) -> tuple[str, str, list[str]]:
    """The kind, key and options. No kind if they cannot be read."""
    if not inside:
        return "essay", "", []
    if (word := inside.partition("#")[0].strip().upper()) in ("T", "TRUE", "F", "FALSE"):
        return "true or false", word, []
    if inside.startswith("#"):
        return _numeric(inside[1:].strip())
    answers = _split(inside if inside[0] in "=~" or "~" in inside else f"={inside}")
    if not answers:
        return "", "", []
    if all(one.mark == "=" for one in answers):
        if all("->" in one.text for one in answers):
            return "matching", "", []
        return "short answer", "", [one.text for one in answers if one.weight == 100]
    full = [place for place, one in enumerate(answers, start=1) if one.weight == 100]
    partly = [place for place, one in enumerate(answers, start=1) if one.weight > 0]
    key = ", ".join(f"Answer {place}" for place in full or partly)
    return "choice" if full or len(partly) < 2 else "select all", key, [one.text for one in answers]


def _split(inside: str) -> list[_Answer]:
    """Where each answer has a line, an `=` inside one is part of it, though Moodle wants that escaped."""
    by_line = len(re.findall(r"^[=~]", inside, re.M)) > 1 and not re.search(r".~", inside)
    head, *parts = re.split(r"(?m)^(?=[=~])" if by_line else r"(?=[=~])", inside)
    matches = [] if head.strip() else filter(None, map(_ANSWER.match, parts))
    return [_Answer(one[1], float(one[2] or 100 * (one[1] == "=")), one[3].strip()) for one in matches]


def _numeric(inside: str) -> tuple[str, str, list[str]]:
    right = [one.text for one in _split(inside if inside[:1] == "=" else f"={inside}") if one.weight == 100]
    try:
        [text] = right
        if ".." in text:
            low, high = map(Decimal, text.split(".."))
            target, margin = (low + high) / 2, abs(high - low) / 2
        else:
            target, margin = map(Decimal, text.split(":") if ":" in text else (text, "0"))
        return "estimate", estimate_text(float(target), float(margin)), []
    except (ValueError, ArithmeticError):
        return "", "", []


def _plain(text: str, is_html: bool) -> str:
    markup = _MARKUP.match(text)
    text = text[markup.end() :] if markup else text
    text = _STAND_IN.sub(lambda held: held[0].translate(_UNESCAPED), text.replace("\n", " "))
    if markup and markup[1] == "markdown":
        text = re.sub(r"\*\*(.+?)\*\*", r"\1", text)
    if not (is_html or (markup and markup[1] == "html")):
        return text
    for tag, way in (("sup", "superscript"), ("sub", "subscript")):
        pieces = re.split(rf"<{tag}>([^<]*)</{tag}>", text)
        text = "".join(as_index(piece, way) if at % 2 else piece for at, piece in enumerate(pieces))
    text = re.sub(r"<br ?/?>|</(?:p|div|li)>", "\n", text)
    return html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", text))
