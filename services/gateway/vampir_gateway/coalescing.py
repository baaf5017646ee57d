"""Request coalescing that never serves a stale answer."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")


class Coalescer(Generic[K, T]):
    """Runs one call at a time for each key. All who ask while it runs share the next one."""

    def __init__(self, call: Callable[[K], Awaitable[T]]) -> None:
        self._call = call
        self._running: dict[K, asyncio.Task[T]] = {}
        self._next: dict[K, asyncio.Task[T]] = {}

    async def __call__(self, key: K) -> T:
        if key not in self._next:
            self._next[key] = asyncio.create_task(self._run(key))
        return await asyncio.shield(self._next[key])

    async def _run(self, key: K) -> T:
        if running := self._running.get(key):
            await asyncio.wait([running])
        self._running[key] = self._next.pop(key)
        try:
            return await self._call(key)
        finally:
            del self._running[key]
