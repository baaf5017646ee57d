"""Moodle's Aiken, and tests typed like it: a question, lettered answers, and a line with the right letter."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from vampir_quiz.contracts.reading import ColumnRole
from vampir_quiz.contracts.sets import MOST_IN_SET
from vampir_quiz.importing.cells import Cell, Row, Sheet, row_of, tidy
from vampir_quiz.importing.lists import lettered

_ROLES: list[ColumnRole] = ["question", "correct", "explanation", *list[ColumnRole](["option"]) * 8]
_KEY = re.compile(
    r"(?:(?:correct |right |do[gğ]ru |richtige )?(?:answer|ans|cevap|yan[ıi]t|[sş][ıi]k|antwort)"
    r"|correct|do[gğ]ru|lösung)\s*(?:[:=-]\s*(.*)|\s([A-H]))",
    re.IGNORECASE,
)
_EXPLANATION = re.compile(
    r"(?:explanation|feedback|a[cç][ıi]klama|[cç][oö]z[uü]m|erklärung)\s*:\s*(.*)", re.I
)
_OPTION = re.compile(r"\(?[A-H][).]")
_NUMBERED = re.compile(r"^(?:(?:soru|question|frage|q) ?)?(\d{1,4}) ?[.):-]+(?!\d)\s*", re.I | re.M)


@dataclass
class _Block:
    line: int
    question: str = ""
    options: list[str] = field(default_factory=list)
    key: str | None = None
    explanation: str = ""
    stray: str = ""


def aiken_sheet(text: str) -> Sheet | None:
    blocks = list(islice(_blocks([tidy(line) for line in text.splitlines()]), MOST_IN_SET + 1))
    if 2 * sum(len(block.options) > 1 for block in blocks) < max(len(blocks), 1):
        return None
    _drop_title_and_numbers(blocks)
    return Sheet(map(_row, blocks), counted_by="line", roles=_ROLES)


def _blocks(lines: list[str]) -> Iterator[_Block]:
    block, done = _Block(1), None
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=False), start=1):
        if not block.question:
            if done and (said := _EXPLANATION.fullmatch(line)):
                done.explanation = said[1]
            elif line:
                if done:
                    yield done
                block, done = _Block(number, line), None
        elif options := lettered(line, len(block.options)):
            block.options += options
        elif (key := _KEY.fullmatch(line)) and (block.options or not following):
            block.key = key[1] or key[2]
            block, done = _Block(number), block
        elif not block.options:
            block.question += f"\n{line}"
        elif said := _EXPLANATION.fullmatch(line):
            block.explanation = said[1]
        elif _OPTION.match(line):
            block.stray = line
        elif line and (lettered(following, len(block.options)) or _KEY.fullmatch(following)):
            block.options[-1] += f" {line}"
        elif line:
            yield block
            block = _Block(number, line)
    if last := done or (block.question and block):
        yield last


def _drop_title_and_numbers(blocks: list[_Block]) -> None:
    """A number is dropped only if every question has one: `1. Dünya Savaşı` is text."""
    first, *rest = blocks
    start = _NUMBERED.search(first.question)
    if rest and start and all(_NUMBERED.match(block.question) for block in rest):
        first.question = first.question[start.start() :]
        for block in blocks:
            block.question = _NUMBERED.sub("", block.question, count=1)
    elif rest and not any("\n\n" in block.question.strip() for block in rest):
        first.question = first.question.strip().rpartition("\n\n")[2]


def _row(block: _Block) -> Row:
    key = block.key or ""
    if re.fullmatch(r"[A-Fa-f]", key) and any(len(option) == 1 for option in block.options):
        key = f"Answer {key}"  # Or it could be taken for an answer that reads so.
    row = row_of(block.line, [block.question, key, block.explanation, *block.options])
    if block.stray:
        row.cells[2] = Cell(block.stray, flaw="bad_syntax")
    return row
