"""Reading and emptying indexes a page at a time."""

from collections.abc import AsyncIterator, Iterable

from vampir_common.ports.store import Store
from vampir_common.shell.transactions import Model

BATCH = 200


async def page_of(
    store: Store, index: str, limit: int, after: str | None, *, descending: bool = False
) -> tuple[list[str], str | None]:
    """A page's values, and the `after` of the next page if there is one."""
    entries = await store.page(index, limit=limit + 1, after=after or None, descending=descending)
    return list(entries.values())[:limit], list(entries)[limit - 1] if len(entries) > limit else None


async def batches(store: Store, index: str, prefix: str) -> AsyncIterator[dict[str, str]]:
    after = None
    while entries := await store.page(index, prefix=prefix, after=after, limit=BATCH):
        after = next(reversed(entries))
        yield entries


async def drop_all(store: Store, index: str, prefix: str) -> None:
    async for entries in batches(store, index, prefix):
        await store.put({(index, name): None for name in entries})


async def records_of(
    store: Store, namespace: str, names: Iterable[str], kind: type[Model]
) -> dict[str, Model]:
    """Those that exist, by name and in the order asked."""
    keys = [(namespace, name) for name in names]
    found = zip(keys, await store.get_many(keys), strict=True)
    return {name: kind.model_validate_json(stored) for (_, name), stored in found if stored}
