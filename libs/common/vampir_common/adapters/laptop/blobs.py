from collections.abc import AsyncIterator

from vampir_common.adapters.laptop.database import Database
from vampir_common.adapters.ranges import BATCH
from vampir_common.ports.blobs import check_size
from vampir_common.ports.store import Key


class SqliteBlobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, key: Key, value: bytes) -> None:
        check_size(value)
        await self._database.write_large("INSERT OR IGNORE INTO blobs VALUES (?, ?, ?)", *key, value)

    async def get(self, key: Key) -> bytes | None:
        rows = await self._database.rows_in_thread(
            "SELECT value FROM blobs WHERE shelf = ? AND name = ?", *key
        )
        return rows[0][0] if rows else None

    async def delete(self, key: Key) -> None:
        await self._database.write_large("DELETE FROM blobs WHERE shelf = ? AND name = ?", *key)

    async def listing(self) -> AsyncIterator[Key]:
        query = "SELECT shelf, name FROM blobs WHERE (shelf, name) >= (?, ?) ORDER BY shelf, name LIMIT ?"
        start = ("", "")
        while rows := await self._database.rows_in_thread(query, *start, BATCH):
            for key in rows:
                yield key
            start = (rows[-1][0], rows[-1][1] + "\0")
