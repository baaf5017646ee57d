"""What the store needs of Redis, and a single server that gives it."""

from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from redis.asyncio import BlockingConnectionPool, Redis

from vampir_common.adapters.cluster import aof
from vampir_common.adapters.cluster.replicas import MISSING

TIMEOUT = 1.5

Call = Callable[[Redis], Awaitable[Any]]
"""Sends exactly one command."""


class Server(Protocol):
    failovers: int

    async def run(self, call: Call, *, urgent: bool = False) -> Any:
        """An urgent call has its own connections, so that a busy pool cannot cost a lease."""

    async def compact(self) -> None: ...

    async def count_missing(self) -> None: ...

    async def aclose(self) -> None: ...


class SingleServer:
    failovers = 0

    def __init__(self, url: str) -> None:
        self._usual, self._urgent = client(url, connections=32), client(url, connections=4)

    def client(self, urgent: bool) -> Redis:
        return self._urgent if urgent else self._usual

    async def run(self, call: Call, *, urgent: bool = False) -> Any:
        return await call(self.client(urgent))

    async def compact(self) -> None:
        await aof.rewrite(self._usual)

    async def count_missing(self) -> None:
        MISSING.labels("redis").set(0)

    async def aclose(self) -> None:
        await self._usual.aclose()
        await self._urgent.aclose()


def client(url: str, connections: int, timeout: float = TIMEOUT) -> Redis:
    # A pool made from a URL never retries, so no write can happen twice.
    pool = BlockingConnectionPool.from_url(
        url,
        max_connections=connections,
        timeout=timeout,
        socket_timeout=timeout,
        socket_connect_timeout=timeout,
        decode_responses=True,
    )
    return Redis.from_pool(pool)
