"""Indexes that follow from a namespace's records, and are built once for records that came without them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from vampir_common.ports.store import Key, Store, Values

_BUILT = "indexed"


@dataclass(frozen=True)
class Indexing:
    store: Store
    namespace: str
    entries_of: Callable[[str, str], Values]
    """Given a record's name and value."""

    async def ensure(self) -> None:
        """Call it before reading the indexes. It may be cut short, or run in two processes at once."""
        await once_for_all(self.store, self.namespace, self._add)

    async def _add(self, names: list[str]) -> None:
        keys = [(self.namespace, name) for name in names]
        while True:
            seen = dict(zip(keys, await self.store.get_many(keys), strict=True))
            entries = {
                key: value
                for (_, name), stored in seen.items()
                if stored is not None
                for key, value in self.entries_of(name, stored).items()
            }
            if await self.store.put(entries, only_if=seen):
                return


def built_key(namespace: str) -> Key:
    """Where it is noted that the namespace has been indexed."""
    return _BUILT, namespace


async def once_for_all(store: Store, namespace: str, index: Callable[[list[str]], Awaitable[None]]) -> None:
    """Gives `index` the names of the records in batches, unless that has been done to the end."""
    if await store.get(built_key(namespace)) is None:
        async for batch in store.scan(namespace):
            await index(list(batch))
        await store.put({built_key(namespace): ""})


async def mark_unindexed(store: Store) -> None:
    """For whoever has written records without their entries, as a restore does."""
    await store.put({(_BUILT, namespace): None for namespace in await store.get_all(_BUILT)})
