"""The SQLite file. Writes that arrive during one fsync share the next."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from vampir_common.adapters.laptop.writer_thread import WriterThread
from vampir_common.errors import Unavailable
from vampir_common.ports.store import FORMAT

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], Any]
_Outcome = list[Any] | Exception

QUICK_COMMIT = 0.002
"""The longest that the event loop waits for a commit. It does not wait for a disk that is usually slower."""
BUSY = 0.0005
"""A write that comes sooner than this after a commit waits one turn of the event loop for company."""
CACHE_KB = 256
"""For each connection. The system caches the file too, and any write empties a reader's."""

# Small pages, since most commits are a few hundred bytes. Rare checkpoints, since taps wait for each.
# Without fullfsync, macOS leaves a commit in the drive's cache.
_SCHEMA = f"""
PRAGMA page_size = 1024;
PRAGMA journal_mode = WAL;
PRAGMA wal_autocheckpoint = 4000;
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


@dataclass(slots=True)
class _Write:
    job: Job
    done: asyncio.Future[Any]
    then: Callable[[Any], None] | None = None
    alone: bool = False
    """It is slow, and makes its own transaction."""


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
        self._thread = WriterThread[_Outcome]()
        self._slow_reader = sqlite3.connect(path, check_same_thread=False)
        for connection in (self._writer, self._reader, self._slow_reader):
            connection.execute(f"PRAGMA cache_size = -{CACHE_KB}")
        self._reading_thread = ThreadPoolExecutor(1, "sqlite-reader")
        self._waiting: list[_Write] = []
        self._flushing = False
        """A commit is under way or about to be, which will see to whatever is waiting."""
        self._usual_commit = self._last_commit = 0.0
        self.writable = True
        """Whether the last write succeeded."""

    def rows(self, query: str, *values: object) -> list[Any]:
        return _rows(self._reader, query, values)

    async def rows_in_thread(self, query: str, *values: object) -> list[Any]:
        """For a query that could stall the event loop."""
        reading = self._reading_thread.submit(_rows, self._slow_reader, query, values)
        return await asyncio.wrap_future(reading)

    def write(
        self, job: Callable[[sqlite3.Connection], T], then: Callable[[T], None] | None = None
    ) -> Awaitable[T]:
        """Runs the job in a transaction, and gives its result once that is on disk.

        `then` is given it at that moment, even if nobody waits any more.
        """
        return self._enqueue(_Write(job, asyncio.get_running_loop().create_future(), then))

    async def write_large(self, statement: str, *values: object) -> None:
        """Other writes wait meanwhile, and do not share its failure."""

        def write(connection: sqlite3.Connection) -> None:
            with connection:
                connection.execute(statement, values)

        await self._alone(write)

    async def compact(self) -> None:
        """Writes wait meanwhile."""
        await self._alone(_compact)

    async def aclose(self) -> None:
        await self._alone(lambda _: None)
        self._thread.close()
        self._reading_thread.shutdown()
        self._slow_reader.close()
        self._reader.close()
        self._writer.close()

    def _alone(self, job: Job) -> Awaitable[None]:
        return self._enqueue(_Write(job, asyncio.get_running_loop().create_future(), alone=True))

    def _enqueue(self, write: _Write) -> asyncio.Future[Any]:
        self._waiting.append(write)
        if not self._flushing:
            self._flushing = True
            if time.perf_counter() - self._last_commit > BUSY:
                self._flush()
            else:
                write.done.get_loop().call_soon(self._flush)
        return write.done

    def _flush(self) -> None:
        together = next((place for place, one in enumerate(self._waiting) if one.alone), len(self._waiting))
        batch, self._waiting = self._waiting[: together or 1], self._waiting[together or 1 :]
        self._thread.start(partial(self._commit, batch))
        quick = together and self._usual_commit < QUICK_COMMIT
        outcome = self._thread.result_within(QUICK_COMMIT) if quick else None
        if outcome is None:
            self._thread.when_done(partial(self._settle, batch))
        else:
            self._settle(batch, outcome)

    def _commit(self, batch: list[_Write]) -> _Outcome:
        try:
            if batch[0].alone:
                return [batch[0].job(self._writer)]
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                results = [write.job(self._writer) for write in batch]
                began = time.perf_counter()
        except Exception as error:  # Whatever it is, every writer must hear of it.
            return error
        self._usual_commit += (min(time.perf_counter() - began, 4 * QUICK_COMMIT) - self._usual_commit) / 16
        return results

    def _settle(self, batch: list[_Write], outcome: _Outcome) -> None:
        self._last_commit, self._flushing = time.perf_counter(), bool(self._waiting)
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._flush)
        if not batch[0].alone:
            self.writable = isinstance(outcome, list)
        for place, write in enumerate(batch):
            if write.then and isinstance(outcome, list):
                write.then(outcome[place])
            if write.done.cancelled():
                continue
            if isinstance(outcome, list):
                write.done.set_result(outcome[place])
            else:
                write.done.set_exception(Unavailable(str(outcome)))


def _compact(connection: sqlite3.Connection) -> None:
    # Even with secure_delete, a page keeps stale copies of the rows that were once moved out of it.
    connection.execute("VACUUM")
    busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if busy:
        raise sqlite3.OperationalError("Another program is reading the write-ahead log.")


def _rows(connection: sqlite3.Connection, query: str, values: tuple[object, ...]) -> list[Any]:
    try:
        return connection.execute(query, values).fetchall()
    except sqlite3.Error as error:
        raise Unavailable(str(error)) from error
