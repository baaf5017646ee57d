"""`serve` and `cluster` keep their data in different files, so neither shows the other's rooms."""

import shlex
from pathlib import Path
from typing import Literal

from vampir_common.adapters.folder import DATABASE
from vampir_common.errors import Unavailable

URLS = "brokers.txt"
"""Where a local cluster notes how to reach its brokers."""

Command = Literal["serve", "cluster"]

_FILES = {"serve": DATABASE, "cluster": URLS}
_OTHER = {"serve": "cluster", "cluster": "serve"}


def check(data: Path, command: Command) -> None:
    """Refuses to start empty in the other command's folder."""
    if (data / _FILES[command]).exists():
        mention(data, command)
    elif unread := _unread(data, command):
        here = f"--data {shlex.quote(str(data))}"
        target = f"--cluster {here}" if command == "cluster" else "--data NEW_FOLDER"
        raise Unavailable(
            f"{unread} Run `vampir {_OTHER[command]}`, choose another --data, or copy them over:\n"
            f"  vampir backup - {here} | vampir restore - {target}"
        )


def mention(data: Path, command: Command) -> None:
    if unread := _unread(data, command):
        print(f"\n  {unread} `vampir backup` and `vampir restore` move them.", flush=True)


def _unread(data: Path, command: Command) -> str | None:
    other = _OTHER[command]
    if not (data / _FILES[other]).exists():
        return None
    return f"{data} holds rooms and accounts of `vampir {other}`, which `vampir {command}` does not read."
