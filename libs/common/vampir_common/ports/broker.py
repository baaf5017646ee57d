from collections.abc import AsyncGenerator, Awaitable, Callable, Set
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Protocol, TypeVar

from vampir_common.contracts.base import RoomId
from vampir_common.contracts.bus import Topic

T = TypeVar("T")
Responder = Callable[[bytes], Awaitable[bytes]]


@dataclass(frozen=True, slots=True)
class Entry:
    """A commit as the journal holds it."""

    position: int
    """Rises along the journal, with gaps."""
    room: RoomId
    kinds: frozenset[str]
    payload: bytes


class Broker(Protocol):
    """Messages between services, and the journal. Whatever waits for an answer may raise `Unavailable`."""

    remote: bool
    """Whether commits are read over a network, where their number costs more than their size."""

    @property
    def connection(self) -> int | None:
        """Differs after any time in which messages could not arrive, and is None meanwhile."""

    def publish(self, topic: Topic[T], message: T) -> None:
        """Reaches all who listen now, in the topic's order, or is lost. Nobody may change it."""

    def listen(self, topic: Topic[T], listener: Callable[[T], object]) -> AbstractAsyncContextManager[None]:
        """Hears whatever this broker's later messages cause. The listener must not block."""

    async def deserted(self, topic: Topic[T]) -> bool:
        """Whether it is sure that nobody listens. A listener that is slow or frozen still counts."""

    async def request(self, subject: str, payload: bytes) -> bytes:
        """Answered by one of those who serve the subject."""

    def serve(self, subject: str, responder: Responder) -> AbstractAsyncContextManager[None]: ...

    async def append(self, room: RoomId, payload: bytes, kinds: Set[str], after: int) -> int:
        """Stores a commit durably and returns its position.

        Raises `Fenced` unless `after` is the position of the room's last commit, or 0 for its first.
        """

    async def read(self, room: RoomId, since: int = 1) -> list[Entry]:
        """Every commit of the room from that position on that was stored before the call, in order."""

    async def erase(self, room: RoomId, before: int) -> None:
        """Deletes the room's commits that lie before that position.

        No position is used again, as long as the room's last commit stays.
        Their bytes are gone too, at the latest after `Store.compact`.
        """

    async def rooms(self, partition: int) -> list[RoomId]:
        """Every room of the partition that has a commit."""

    def follow(self, partition: int, after: int, kinds: Set[str]) -> AsyncGenerator[Entry, None]:
        """A partition's commits that hold any of these kinds of event: once each, in order, without end.

        After `Unavailable`, follow again from the last position seen.
        """

    async def ready(self) -> bool:
        """Whether the journal works, as far as is known without adding to it."""
