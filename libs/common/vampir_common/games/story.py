"""How a game is retold once it has finished."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass

from vampir_common.contracts.base import Event
from vampir_common.contracts.room.events import GameFinished


@dataclass(frozen=True)
class LobbyEvent:
    """An event that a story needs, though a room's latest may be many games old."""

    kind: type[Event]
    namespace: str
    """Where the story service keeps each room's latest."""


@dataclass(frozen=True)
class Storyteller:
    tell: Callable[[Iterable[Event], GameFinished], object]
    """Pure. Takes `setup` and then the game's events, and gives what is served as JSON: see `Result`."""
    skipped: Set[str] = frozenset()
    """Types of event that come in storms and that `tell` ignores. A commit of nothing else goes unparsed."""
    setup: LobbyEvent | None = None
