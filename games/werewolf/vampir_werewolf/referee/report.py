"""Reads cases, and prints one line for each."""

import json
import sys
from collections.abc import Iterable

from pydantic import ValidationError

from vampir_client.headless import Unplayable
from vampir_werewolf.referee.case import Case
from vampir_werewolf.referee.match import Match


def report(lines: Iterable[str]) -> bool:
    """A case that cannot be played gets an `error` line, so that the others keep their places."""
    try:
        return _report(lines)
    except UnicodeDecodeError:
        print("vampir: The file is not UTF-8 text. Save it as UTF-8.", file=sys.stderr)
        return False


def _report(lines: Iterable[str]) -> bool:
    all_played = True
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            print(Match(Case.model_validate_json(line)).outcome().model_dump_json())
        except (ValidationError, Unplayable) as fault:
            message = f"line {number}: {_cause(fault)}"
            print(json.dumps({"error": message}, ensure_ascii=False))
            print(f"vampir: {message}", file=sys.stderr)
            all_played = False
    return all_played


def _cause(fault: ValidationError | Unplayable) -> str:
    if isinstance(fault, Unplayable):
        return str(fault)
    first = fault.errors()[0]
    return ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"]]))
