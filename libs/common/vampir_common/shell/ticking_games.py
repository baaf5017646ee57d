"""What is worked out once for each game that ticks, by whoever plays it."""

import asyncio
import hashlib
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter
from pydantic_core import to_json

from vampir_common.games.manifest import ArenaManifest
from vampir_common.games.ticking import Order


class Game:
    def __init__(self, manifest: ArenaManifest) -> None:
        manifest.load()
        self.manifest, self.tick_ms = manifest, manifest.tick_ms
        self._orders: TypeAdapter[Order] = TypeAdapter(
            Annotated[manifest.orders(), Field(discriminator="type")]  # type: ignore[arg-type]
        )
        folder = Path(*import_module(manifest.package).__path__)
        # Other files come and go while a release is installed: half-written bytecode, a file manager's notes.
        files = (path for path in sorted(folder.rglob("[!.]*.*")) if "__pycache__" not in path.parts)
        self.fingerprint = hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:16]

    def read_order(self, order: dict[str, Any]) -> Order:
        """Raises `ValidationError`."""
        return self._orders.validate_json(to_json(order), strict=True)


_games: dict[str, asyncio.Task[Game]] = {}


async def game_of(manifest: ArenaManifest) -> Game:
    """The first call takes a while, in a thread, since on a laptop a hall shares the event loop."""
    if manifest.id not in _games:
        _games[manifest.id] = asyncio.create_task(asyncio.to_thread(Game, manifest))
    return await asyncio.shield(_games[manifest.id])
