"""Reads the game's data. `rules/content.py` says what it must look like."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import TypeAdapter

from vampir_defence.rules.content import Content

CONTENT = TypeAdapter(Content)


def _read(*path: str) -> dict[str, Any]:
    return tomllib.loads(files(__name__).joinpath(*path).read_text(encoding="utf-8"))


def unchecked() -> dict[str, Any]:
    listed = {
        kind: [_read(kind, f"{one}.toml") for one in ids] for kind, ids in _read("campaign.toml").items()
    }
    return listed | _read("creatures.toml") | _read("enemies.toml") | _read("rules.toml")


@cache
def load() -> Content:
    return CONTENT.validate_python(unchecked())
