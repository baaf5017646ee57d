"""The SQLite file. Writes that arrive during one fsync share the next."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from vampir_common.errors import Unavailable
from vampir_common.ports.store import FORMAT

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], Any]
_Write = tuple[Job, Callable[[], None] | None, asyncio.Future[Any]]

QUICK_COMMIT = 0.002
"""A disk that usually syncs sooner is waited for in place, since handing over to a thread costs more."""

# Small pages, since most commits are a few hundred bytes.
_SCHEMA = f"""
PRAGMA page_size = 1024;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS journal (
    position INTEGER PRIMARY KEY,
    room TEXT NOT NULL,
    partition INTEGER NOT NULL,
    kinds TEXT NOT NULL,
    payload BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS journal_by_room ON journal (room);
CREATE TABLE IF NOT EXISTS store (shelf TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (shelf, name));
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
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._usual_commit = 0.0
        self.writable = True
        """Whether the last write succeeded."""

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise Unavailable(str(error)) from error

    def write(
        self, job: Callable[[sqlite3.Connection], T], then: Callable[[], None] | None = None
    ) -> Awaitable[T]:
        """Runs the job in a transaction, and gives its result once that is on disk.

        `then` is called at that moment, even if nobody waits any more.
        """
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, then, done))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        return done

    async def aclose(self) -> None:
        if self._flushing:
            await self._flushing
        self._thread.shutdown()
        self._reader.close()
        self._writer.close()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                results = await self._transact([job for job, _, _ in batch])
            except sqlite3.Error as error:
                self.writable = False
                for _, _, done in batch:
                    if not done.cancelled():
                        done.set_exception(Unavailable(str(error)))
                continue
            self.writable = True
            for (_, then, done), result in zip(batch, results, strict=True):
                if not done.cancelled():
                    done.set_result(result)
                if then:
                    then()
        self._flushing = None

    async def _transact(self, jobs: list[Job]) -> list[Any]:
        with self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            results = [job(self._writer) for job in jobs]
            if self._usual_commit < QUICK_COMMIT:
                self._commit()
            else:
                await asyncio.get_running_loop().run_in_executor(self._thread, self._commit)
            return results

    def _commit(self) -> None:
        began = time.perf_counter()
        self._writer.commit()
        self._usual_commit += (min(time.perf_counter() - began, 4 * QUICK_COMMIT) - self._usual_commit) / 16
