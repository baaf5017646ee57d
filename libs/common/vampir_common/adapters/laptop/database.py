"""The SQLite file. Writes that arrive during one fsync share the next."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from vampir_common.errors import Unavailable
from vampir_common.ports.store import FORMAT

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], Any]
_Write = tuple[Job, Callable[[], None] | None, asyncio.Future[Any]]

QUICK_COMMIT = 0.002
"""A disk that usually syncs sooner is waited for in place, since handing over to a thread costs more."""
BUSY = 0.0005
"""A write that comes sooner than this after a commit waits one turn of the event loop for company."""

# Small pages, since most commits are a few hundred bytes. Without fullfsync, macOS leaves a commit in the
# drive's cache.
_SCHEMA = f"""
PRAGMA page_size = 1024;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS journal (
    position INTEGER PRIMARY KEY,
    room TEXT NOT NULL,
    partition INTEGER NOT NULL,
    kinds TEXT NOT NULL,
    payload BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS journal_by_room ON journal (room);
CREATE TABLE IF NOT EXISTS store (shelf TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (shelf, name));
CREATE TABLE IF NOT EXISTS blobs (shelf TEXT, name TEXT, value BLOB NOT NULL, PRIMARY KEY (shelf, name));
PRAGMA user_version = {FORMAT};
"""


class Database:
    def __init__(self, path: Path) -> None:
        try:
            self._writer = sqlite3.connect(path, check_same_thread=False)
            (found,) = self._writer.execute("PRAGMA user_version").fetchone()
            if found > int(FORMAT):
                raise Unavailable(f"{path} was written by a newer vampir. Upgrade to open it.")
            self._writer.executescript(_SCHEMA)
        except sqlite3.Error as error:
            raise Unavailable(f"Cannot open {path}: {error}.") from error
        self._reader = sqlite3.connect(path)
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._slow_reader = sqlite3.connect(path, check_same_thread=False)
        self._reading_thread = ThreadPoolExecutor(1, "sqlite-reader")
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._usual_commit = self._last_commit = 0.0
        self._in_thread = 0
        """Jobs that the thread has yet to finish."""
        self.writable = True
        """Whether the last write succeeded."""

    def rows(self, query: str, *values: object) -> list[Any]:
        return _rows(self._reader, query, values)

    async def rows_in_thread(self, query: str, *values: object) -> list[Any]:
        """For a query that could stall the event loop."""
        reading = self._reading_thread.submit(_rows, self._slow_reader, query, values)
        return await asyncio.wrap_future(reading)

    def write(
        self, job: Callable[[sqlite3.Connection], T], then: Callable[[], None] | None = None
    ) -> Awaitable[T]:
        """Runs the job in a transaction, and gives its result once that is on disk.

        `then` is called at that moment, even if nobody waits any more.
        """
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, then, done))
        if self._quick() and time.perf_counter() - self._last_commit > BUSY:
            self._flush_in_place()
        else:
            self._flushing = self._flushing or asyncio.create_task(self._flush())
        return done

    async def write_in_thread(self, statement: str, *values: object) -> None:
        """For a write that could stall the event loop. Other writes wait meanwhile."""

        def write() -> None:
            with self._writer:
                self._writer.execute(statement, values)

        try:
            await self._hand_over(write)
        except sqlite3.Error as error:
            raise Unavailable(str(error)) from error

    async def compact(self) -> None:
        """Writes wait meanwhile."""
        try:
            await self._hand_over(self._compact)
        except sqlite3.Error as error:
            raise Unavailable(str(error)) from error

    async def aclose(self) -> None:
        if self._flushing:
            await self._flushing
        self._thread.shutdown()
        self._reading_thread.shutdown()
        self._slow_reader.close()
        self._reader.close()
        self._writer.close()

    def _quick(self) -> bool:
        return self._usual_commit < QUICK_COMMIT and not self._in_thread

    async def _flush(self) -> None:
        while self._waiting:
            if self._quick():
                self._flush_in_place()
            else:
                batch, self._waiting = self._waiting, []
                self._settle(batch, await self._hand_over(partial(self._commit, batch)))
        self._flushing = None

    def _hand_over(self, job: Callable[[], T]) -> Awaitable[T]:
        def finished(_: object) -> None:
            self._in_thread -= 1

        self._in_thread += 1
        running = asyncio.wrap_future(self._thread.submit(job))
        running.add_done_callback(finished)
        return asyncio.shield(running)

    def _compact(self) -> None:
        # Even with secure_delete, a page keeps stale copies of the rows that were once moved out of it.
        self._writer.execute("VACUUM")
        busy, _, _ = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if busy:
            raise sqlite3.OperationalError("Another program is reading the write-ahead log.")

    def _flush_in_place(self) -> None:
        batch, self._waiting = self._waiting, []
        self._settle(batch, self._commit(batch))

    def _commit(self, batch: list[_Write]) -> list[Any] | Exception:
        try:
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                results = [job(self._writer) for job, _, _ in batch]
                began = time.perf_counter()
        except Exception as error:  # Whatever it is, every writer must hear of it.
            return error
        self._last_commit = time.perf_counter()
        self._usual_commit += (min(self._last_commit - began, 4 * QUICK_COMMIT) - self._usual_commit) / 16
        return results

    def _settle(self, batch: list[_Write], results: list[Any] | Exception) -> None:
        self.writable = isinstance(results, list)
        for place, (_, then, done) in enumerate(batch):
            if then:
                then()
            if done.cancelled():
                continue
            if isinstance(results, list):
                done.set_result(results[place])
            else:
                done.set_exception(Unavailable(str(results)))


def _rows(connection: sqlite3.Connection, query: str, values: tuple[object, ...]) -> list[Any]:
    try:
        return connection.execute(query, values).fetchall()
    except sqlite3.Error as error:
        raise Unavailable(str(error)) from error
