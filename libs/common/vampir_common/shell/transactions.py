"""Optimistic transactions: reads and writes that end in one compare-and-set `put`."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import TypeVar

from pydantic import BaseModel

from vampir_common.errors import Refuse
from vampir_common.ports.store import Key, Store

T = TypeVar("T")
Model = TypeVar("Model", bound=BaseModel)


class Transaction:
    def __init__(self, store: Store) -> None:
        self.store = store
        """For pages of an index. What is read straight from it may change unnoticed."""
        self.seen: dict[Key, str | None] = {}
        self.written: dict[Key, str | None] = {}

    async def get(self, key: Key) -> str | None:
        if key in self.written:
            return self.written[key]
        if key not in self.seen:
            self.seen[key] = await self.store.get(key)
        return self.seen[key]

    async def read(self, key: Key, kind: type[Model]) -> Model | None:
        stored = await self.get(key)
        return kind.model_validate_json(stored) if stored else None

    def put(self, key: Key, value: BaseModel | str | None) -> None:
        self.written[key] = value.model_dump_json() if isinstance(value, BaseModel) else value

    def replace(self, old: Iterable[Key], new: Mapping[Key, str]) -> None:
        """A record's values and index entries, with those that it has now."""
        self.written |= {**dict.fromkeys(old), **new}

    async def still_holds(self) -> bool:
        return not self.seen or await self.store.get_many(list(self.seen)) == list(self.seen.values())


async def transact(store: Store, work: Callable[[Transaction], Awaitable[T]]) -> T:
    """Does the work again until nothing that it read has changed. If it refuses, nothing is written."""
    while True:
        tx = Transaction(store)
        try:
            result = await work(tx)
        except Refuse:
            if await tx.still_holds():
                raise
            continue
        if await (store.put(tx.written, only_if=tx.seen) if tx.written else tx.still_holds()):
            return result
