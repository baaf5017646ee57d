"""Several answers in one cell."""

import ast
import json
import re
from collections.abc import Sequence
from contextlib import suppress

from vampir_quiz.importing.cells import tidy

_LABEL = re.compile(r"(?:^|(?<=\s))\(?([A-Ha-h])[).]\s*")


def listed(text: str, separators: Sequence[str] = "|;,") -> list[str]:
    """A list as JSON or Python writes it, or else what lines or the first of the separators found part."""
    if text.startswith("[") and text.endswith("]"):
        for parse in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                return ["" if one is None else tidy(str(one)) for one in parse(text)]
    separator = next((one for one in ("\n", *separators) if one in text), "\n")
    return [one for one in map(tidy, text.split(separator)) if one]


def lettered(line: str, first: int = 0) -> list[str]:
    """The parts of `A) Oak  B) Elm`, if the line begins with the letter of that place from 0."""
    labels: list[re.Match[str]] = []
    for label in _LABEL.finditer(line):
        follows = label[1].lower() == chr(ord("a") + first + len(labels))
        if not labels and not (follows and label.start() == 0):
            return []
        if follows and (not labels or (_style(label) == _style(labels[0]) and ")" in label[0])):
            labels.append(label)
    ends = [*(label.start() for label in labels[1:]), len(line)]
    return [line[label.end() : end].strip() for label, end in zip(labels, ends, strict=False)]


def _style(label: re.Match[str]) -> tuple[bool, bool]:
    """The `(B)` of `A) Vitamin (B)` is no label."""
    return label[1].isupper(), label[0].startswith("(")
