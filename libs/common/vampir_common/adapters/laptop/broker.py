import asyncio
import sqlite3
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Set
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any, TypeVar

from vampir_common.adapters.laptop.database import Database
from vampir_common.contracts.base import RoomId
from vampir_common.contracts.bus import Topic, partition_of
from vampir_common.errors import Fenced, Unavailable
from vampir_common.ports.broker import Entry, Responder
from vampir_common.shell.logs import log

T = TypeVar("T")

_APPEND = """
INSERT INTO journal (room, partition, kinds, payload) SELECT ?1, ?2, ?3, ?4
WHERE ?5 = (SELECT coalesce(max(position), 0) FROM journal WHERE room = ?1)
"""
_ERASE = "DELETE FROM journal WHERE room = ? AND position < ?"
_ENTRIES = "SELECT position, room, kinds, payload FROM journal WHERE"
_OF_ROOM = "room = ? AND position >= ? ORDER BY position LIMIT ?"
_OF_PARTITION = "partition = ? AND position > ? AND position <= ? ORDER BY position"
# It steps from room to room in the index. DISTINCT or GROUP BY would visit every commit.
_LAST_OF_EACH_ROOM = """
WITH RECURSIVE rooms (name) AS (
    SELECT min(room) FROM journal
    UNION ALL SELECT (SELECT min(room) FROM journal WHERE room > name) FROM rooms WHERE name IS NOT NULL
)
SELECT name, (SELECT max(position) FROM journal WHERE room = name) FROM rooms WHERE name IS NOT NULL
"""
READ_AT_ONCE = 500


class LocalBroker:
    remote = False
    connection = 0

    def __init__(self, database: Database) -> None:
        self._database = database
        self._listeners: dict[str, list[Callable[[Any], object]]] = {}
        self._responders: dict[str, list[Responder]] = {}
        self._followers: defaultdict[int, dict[asyncio.Queue[int], Set[str]]] = defaultdict(dict)
        rooms = sorted(database.rows(_LAST_OF_EACH_ROOM), key=lambda row: row[1])
        self._last_positions: dict[int, int] = {partition_of(room): position for room, position in rooms}

    def publish(self, topic: Topic[T], message: T) -> None:
        for listener in self._listeners.get(topic.subject, ()):
            try:
                listener(message)
            except Exception as error:
                log.error("listener_failed", exc_info=error)

    def listen(self, topic: Topic[T], listener: Callable[[T], object]) -> AbstractAsyncContextManager[None]:
        return _enrolled(self._listeners, topic.subject, listener)

    async def deserted(self, topic: Topic[T]) -> bool:
        return not self._listeners.get(topic.subject)

    async def request(self, subject: str, payload: bytes) -> bytes:
        if subject not in self._responders:
            raise Unavailable(f"Nobody serves {subject}.")
        return await self._responders[subject][0](payload)

    def serve(self, subject: str, responder: Responder) -> AbstractAsyncContextManager[None]:
        return _enrolled(self._responders, subject, responder)

    async def append(self, room: RoomId, payload: bytes, kinds: Set[str], after: int) -> int:
        partition = partition_of(room)

        def insert(connection: sqlite3.Connection) -> int | None:
            cursor = connection.execute(_APPEND, (room, partition, " ".join(kinds), payload, after))
            return cursor.lastrowid if cursor.rowcount else None

        def announce(position: int | None) -> None:
            if position:
                self._last_positions[partition] = position
                for positions, wanted in self._followers[partition].items():
                    if not wanted.isdisjoint(kinds):
                        positions.put_nowait(position)

        position = await self._database.write(insert, then=announce)
        if position is None:
            raise Fenced(room)
        return position

    async def read(self, room: RoomId, since: int = 1) -> list[Entry]:
        entries: list[Entry] = []
        while True:
            entries += (page := self._entries(_OF_ROOM, room, since, READ_AT_ONCE))
            if len(page) < READ_AT_ONCE:
                return entries
            since = page[-1].position + 1
            await asyncio.sleep(0)  # A large quiz has tens of thousands, and other rooms play on.

    async def erase(self, room: RoomId, before: int) -> None:
        await self._database.write(lambda connection: connection.execute(_ERASE, (room, before)))

    async def rooms(self, partition: int) -> list[RoomId]:
        rooms = await self._database.rows_in_thread(_LAST_OF_EACH_ROOM)
        return [room for room, _ in rooms if partition_of(room) == partition]

    async def follow(self, partition: int, after: int, kinds: Set[str]) -> AsyncGenerator[Entry, None]:
        positions: asyncio.Queue[int] = asyncio.Queue()
        self._followers[partition][positions] = kinds
        try:
            # No index finds a partition's commits, since it would add a twentieth to the cost of each.
            last = self._last_positions.get(partition, 0)
            for start in range(after, last, READ_AT_ONCE):
                for entry in self._entries(_OF_PARTITION, partition, start, min(start + READ_AT_ONCE, last)):
                    if entry.kinds & kinds:
                        yield entry
                await asyncio.sleep(0)
            while True:
                if (position := await positions.get()) > max(after, last):
                    for entry in self._entries("position = ?", position):  # None, if it has been erased.
                        yield entry
        finally:
            del self._followers[partition][positions]

    async def ready(self) -> bool:
        return self._database.writable

    def _entries(self, condition: str, *values: object) -> list[Entry]:
        rows = self._database.rows(f"{_ENTRIES} {condition}", *values)
        return [
            Entry(position, room, frozenset(kinds.split()), payload)
            for position, room, kinds, payload in rows
        ]


@asynccontextmanager
async def _enrolled(register: dict[str, list[T]], subject: str, member: T) -> AsyncIterator[None]:
    register.setdefault(subject, []).append(member)
    try:
        yield
    finally:
        register[subject].remove(member)
        if not register[subject]:
            del register[subject]
