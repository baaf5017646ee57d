"""The SQLite file. Writes that arrive during one fsync share the next."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from vampir_common.ports.errors import Unavailable
from vampir_common.ports.store import FORMAT

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], Any]

_SCHEMA = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS journal (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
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
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self.writable = True
        """Whether the last write succeeded."""

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise Unavailable(str(error)) from error

    async def write(self, job: Callable[[sqlite3.Connection], T]) -> T:
        """Runs the job in a transaction, and returns its result once that is on disk."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        return await asyncio.shield(done)

    async def aclose(self) -> None:
        if self._flushing:
            await self._flushing
        self._thread.shutdown()
        self._reader.close()
        self._writer.close()

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                results = await loop.run_in_executor(self._thread, self._commit, [job for job, _ in batch])
            except sqlite3.Error as error:
                self.writable = False
                for _, done in batch:
                    done.set_exception(Unavailable(str(error)))
            else:
                self.writable = True
                for (_, done), result in zip(batch, results, strict=True):
                    done.set_result(result)
        self._flushing = None

    def _commit(self, jobs: list[Job]) -> list[Any]:
        with self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            return [job(self._writer) for job in jobs]
