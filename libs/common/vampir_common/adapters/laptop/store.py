import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Collection, Sequence

from vampir_common.adapters.laptop.database import Database
from vampir_common.adapters.ranges import BATCH, byte_range, page_range
from vampir_common.ports.store import Key, Values

_GET = "SELECT value FROM store WHERE shelf = ? AND name = ?"
_IN_RANGE = "FROM store WHERE shelf = ? AND name >= CAST(? AS TEXT) AND name < CAST(? AS TEXT)"


class SqliteStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        # In memory: one process has the file, and its successor should not wait for it.
        self._leases: dict[str, dict[str, tuple[str, float]]] = {}

    async def get(self, key: Key) -> str | None:
        return _value(self._database.rows(_GET, *key))

    async def get_many(self, keys: Sequence[Key]) -> list[str | None]:
        return [await self.get(key) for key in keys]

    async def get_all(self, namespace: str) -> dict[str, str]:
        return dict(self._database.rows("SELECT name, value FROM store WHERE shelf = ?", namespace))

    async def scan(self, namespace: str) -> AsyncIterator[dict[str, str]]:
        query = "SELECT name, value FROM store WHERE shelf = ? AND name >= ? ORDER BY name LIMIT ?"
        start = ""
        while rows := await self._database.rows_in_thread(query, namespace, start, BATCH):
            yield dict(rows)
            start = rows[-1][0] + "\0"

    async def namespaces(self, prefix: str) -> AsyncIterator[str]:
        query, start = "SELECT min(shelf) FROM store WHERE shelf >= ?", prefix
        while (found := _value(self._database.rows(query, start))) is not None and found.startswith(prefix):
            yield found
            start = found + "\0"
            await asyncio.sleep(0)

    async def page(
        self, index: str, *, limit: int, prefix: str = "", after: str | None = None, descending: bool = False
    ) -> dict[str, str]:
        query = f"SELECT name, value {_IN_RANGE} ORDER BY name {'DESC' if descending else 'ASC'} LIMIT ?"
        return dict(self._database.rows(query, index, *page_range(index, prefix, after, descending), limit))

    async def count(self, index: str, *, prefix: str = "", before: str | None = None) -> int:
        start, end = byte_range(index, prefix, None, before)
        rows = await self._database.rows_in_thread(f"SELECT count(*) {_IN_RANGE}", index, start, end)
        return int(rows[0][0])

    async def put(self, values: Values, only_if: Values | None = None) -> bool:
        def put(connection: sqlite3.Connection) -> bool:
            for key, expected in (only_if or {}).items():
                if _value(connection.execute(_GET, key).fetchall()) != expected:
                    return False
            for key, value in values.items():
                if value is None:
                    connection.execute("DELETE FROM store WHERE shelf = ? AND name = ?", key)
                else:
                    connection.execute("REPLACE INTO store VALUES (?, ?, ?)", (*key, value))
            return True

        return await self._database.write(put)

    async def lease(self, group: str, wanted: Collection[str], owner: str, seconds: float) -> dict[str, str]:
        now = time.monotonic()
        held = self._leases.get(group, {})
        others = {
            name: (holder, end) for name, (holder, end) in held.items() if holder != owner and end > now
        }
        self._leases[group] = dict.fromkeys(wanted, (owner, now + seconds)) | others
        return {name: holder for name, (holder, _) in self._leases[group].items()}

    async def compact(self) -> None:
        await self._database.compact()

    async def ready(self) -> bool:
        return self._database.writable


def _value(rows: list[tuple[str]]) -> str | None:
    return rows[0][0] if rows else None
