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
READ_AT_ONCE = 500
_PAGE = 256


class LocalBroker:
    remote = False
    connection = 0

    def __init__(self, database: Database) -> None:
        self._database = database
        self._listeners: dict[str, list[Callable[[Any], object]]] = {}
        self._responders: dict[str, list[Responder]] = {}
        self._followers: defaultdict[int, dict[asyncio.Event, Set[str]]] = defaultdict(dict)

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

        def wake_followers() -> None:
            for news, wanted in self._followers[partition].items():
                if not wanted.isdisjoint(kinds):
                    news.set()

        position = await self._database.write(insert, then=wake_followers)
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
        rooms = self._database.rows("SELECT DISTINCT room FROM journal")
        return [room for (room,) in rooms if partition_of(room) == partition]

    async def follow(self, partition: int, after: int, kinds: Set[str]) -> AsyncGenerator[Entry, None]:
        news = asyncio.Event()
        self._followers[partition][news] = kinds
        try:
            while True:
                news.clear()
                page = self._entries(
                    "partition = ? AND position > ? ORDER BY position LIMIT ?", partition, after, _PAGE
                )
                for entry in page:
                    after = entry.position
                    if entry.kinds & kinds:
                        yield entry
                await (news.wait() if len(page) < _PAGE else asyncio.sleep(0))
        finally:
            del self._followers[partition][news]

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
