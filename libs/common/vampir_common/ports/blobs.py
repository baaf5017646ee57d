from collections.abc import AsyncIterator
from typing import Protocol

from vampir_common.ports.store import Key

LARGEST_BLOB = 8 * 1024 * 1024


class Blobs(Protocol):
    """Values too large for the store, such as pictures and replays. Any call may raise `Unavailable`.

    A blob never changes. Put a new one under a new name, point its record at it, and then delete the old.
    """

    async def put(self, key: Key, value: bytes) -> None:
        """Stores it durably, unless the key has a blob already. Raises `ValueError` above `LARGEST_BLOB`."""

    async def get(self, key: Key) -> bytes | None: ...

    async def delete(self, key: Key) -> None:
        """Its bytes leave the files, at the latest after `Store.compact`. After `Unavailable`, repeat it."""

    def listing(self) -> AsyncIterator[Key]:
        """The key of every blob that is there throughout, in no order."""


def check_size(value: bytes) -> None:
    if len(value) > LARGEST_BLOB:
        raise ValueError(f"A blob of {len(value)} bytes is too large.")
