"""A room's state as text. It is only a cache, so it is good for the very code that wrote it and no other."""

import base64
import hashlib
import io
import pickle
import zlib
from dataclasses import is_dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import vampir_common
import vampir_engine
from vampir_common.contracts.base import Frozen
from vampir_common.contracts.refusals import Refusal
from vampir_common.games.registry import Registry
from vampir_engine.runtime import Stored


def freeze(games: Registry, stored: Stored) -> str:
    return f"{_build(games)} {base64.b64encode(zlib.compress(pickle.dumps(stored), 1)).decode()}"


def thaw(games: Registry, frozen: str) -> Stored | None:
    build, _, state = frozen.partition(" ")
    if build != _build(games):
        return None
    try:
        stored = _StateOnly(games, io.BytesIO(zlib.decompress(base64.b64decode(state)))).load()
    except (ValueError, zlib.error, pickle.UnpicklingError):
        return None
    return stored if isinstance(stored, Stored) else None


class _StateOnly(pickle.Unpickler):
    """Whoever can write to the store must not be able to run code here."""

    def __init__(self, games: Registry, file: io.BytesIO) -> None:
        super().__init__(file)
        of_games = (f"{game.package}.{part}." for game in games for part in ("contracts", "rules"))
        of_common = (f"vampir_common.{part}." for part in ("contracts", "receipts", "room"))
        self._allowed = ("vampir_engine.", *of_common, *of_games)

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == ("collections", "Counter"):
            return super().find_class(module, name)
        if f"{module}.".startswith(self._allowed) and "." not in name:
            found = super().find_class(module, name)
            if isinstance(found, type) and (is_dataclass(found) or issubclass(found, Frozen | Refusal)):
                return found
        raise pickle.UnpicklingError(name)


@cache
def _build(games: Registry) -> str:
    packages = [vampir_common, vampir_engine, *(import_module(game.package) for game in games)]
    sources = (path for package in packages for path in sorted(Path(*package.__path__).rglob("*.py")))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
