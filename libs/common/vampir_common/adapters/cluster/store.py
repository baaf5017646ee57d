"""The store on Redis 7: a hash for each namespace, a sorted set beside an index's, and Lua to be atomic."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Awaitable, Collection, Sequence
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import RedisError

from vampir_common.adapters.cluster import aof
from vampir_common.adapters.cluster.cancelling import heeding_cancellation
from vampir_common.adapters.ranges import BATCH, byte_range, page_range
from vampir_common.errors import Unavailable
from vampir_common.ports.indexes import INDEX
from vampir_common.ports.store import FORMAT, Key, Values

TIMEOUT = 1.5
FIRST_CONNECTION_TIMEOUT = 15.0

_FORMAT = ("settings", "format")
_PUT = """
local values, only_if = cjson.decode(ARGV[1]), cjson.decode(ARGV[2])
for _, cell in ipairs(only_if) do
    if redis.call('HGET', cell[1], cell[2]) ~= cell[3] then return 0 end
end
for _, cell in ipairs(values) do
    local hash, name, value, order = unpack(cell)
    if value then redis.call('HSET', hash, name, value) else redis.call('HDEL', hash, name) end
    if order and value then redis.call('ZADD', order, 0, name) end
    if order and not value then redis.call('ZREM', order, name) end
end
return 1
"""
_GET_MANY = """
local values = {}
for i, key in ipairs(cjson.decode(ARGV[1])) do values[i] = redis.call('HGET', key[1], key[2]) end
return cjson.encode(values)
"""
_PAGE = """
local entries = {}
for i, name in ipairs(redis.call('ZRANGE', KEYS[2], unpack(ARGV))) do
    entries[i] = {name, redis.call('HGET', KEYS[1], name)}
end
return entries
"""
_LEASE = """
local owner, clock = ARGV[1], redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local before, leases, holders = cjson.decode(redis.call('GET', KEYS[1]) or '{}'), {}, {}
for i = 3, #ARGV do leases[ARGV[i]] = {owner, now + ARGV[2], ARGV[2]} end
for name, lease in pairs(before) do
    -- Redis has only the calendar's clock. If that has gone back, a lease must not last the longer for it.
    lease[2] = math.min(lease[2], now + (lease[3] or ARGV[2]))
    if lease[1] ~= owner and lease[2] > now then leases[name] = lease end
end
redis.call('SET', KEYS[1], cjson.encode(leases))
for name, lease in pairs(leases) do holders[name] = lease[1] end
return cjson.encode(holders)
"""


class RedisStore:
    def __init__(self, url: str) -> None:
        try:
            self._redis = _client(url, connections=32)
        except ValueError:
            raise Unavailable("--redis-url must look like redis://:password@host:6379.") from None
        # Its own connection, so that a busy pool cannot cost a lease.
        self._renewing = _client(url, connections=2)

    async def connect(self) -> None:
        try:
            async with asyncio.timeout(FIRST_CONNECTION_TIMEOUT):
                while not await self.ready():  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
        except TimeoutError:
            raise Unavailable("Redis does not answer. Check --redis-url.") from None
        found = await self.get(_FORMAT)
        if int(found or 0) > int(FORMAT):
            raise Unavailable("This Redis was written by a newer vampir. Upgrade to open it.")
        await self.put({_FORMAT: FORMAT}, only_if={_FORMAT: found})

    async def aclose(self) -> None:
        await self._redis.aclose()
        await self._renewing.aclose()

    async def get(self, key: Key) -> str | None:
        value: str | None = await _answer(self._redis.hget(_hash(key[0]), key[1]))
        return value

    async def get_many(self, keys: Sequence[Key]) -> list[str | None]:
        asked = json.dumps([(_hash(namespace), name) for namespace, name in keys])
        values = json.loads(await _answer(self._redis.eval(_GET_MANY, 0, asked)))
        return [None if value is False else value for value in values]

    async def get_all(self, namespace: str) -> dict[str, str]:
        return dict(await _answer(self._redis.hgetall(_hash(namespace))))

    async def scan(self, namespace: str) -> AsyncIterator[dict[str, str]]:
        cursor = None
        while cursor != 0:
            cursor, batch = await _answer(self._redis.hscan(_hash(namespace), cursor or 0, count=BATCH))
            if batch:
                yield batch

    async def namespaces(self, prefix: str) -> AsyncIterator[str]:
        cursor, pattern = None, re.sub(r"[][*?\\]", r"\\\g<0>", _hash(prefix)) + "*"
        while cursor != 0:
            cursor, hashes = await _answer(self._redis.scan(cursor or 0, pattern, BATCH, "hash"))
            for found in hashes:
                yield found.removeprefix(_hash(""))

    async def page(
        self, index: str, *, limit: int, prefix: str = "", after: str | None = None, descending: bool = False
    ) -> dict[str, str]:
        start, end = page_range(index, prefix, after, descending)
        span = (b"(" + end, b"[" + start, b"REV") if descending else (b"[" + start, b"(" + end)
        reading = self._redis.eval(_PAGE, 2, _hash(index), _order(index), *span, "BYLEX", "LIMIT", 0, limit)
        return dict(await _answer(reading))

    async def count(self, index: str, *, prefix: str = "", before: str | None = None) -> int:
        start, end = byte_range(index, prefix, None, before)
        return int(await _answer(self._redis.zlexcount(_order(index), b"[" + start, b"(" + end)))

    async def put(self, values: Values, only_if: Values | None = None) -> bool:
        return bool(await _answer(self._redis.eval(_PUT, 0, _cells(values), _cells(only_if or {}))))

    async def lease(self, group: str, wanted: Collection[str], owner: str, seconds: float) -> dict[str, str]:
        renewal = self._renewing.eval(
            _LEASE, 1, f"vampir:leases:{group}", owner, int(1000 * seconds), *wanted
        )
        return dict(json.loads(await _answer(renewal)))

    async def compact(self) -> None:
        await _answer(aof.rewrite(self._redis))

    async def ready(self) -> bool:
        # A Redis that cannot write may still answer a ping.
        try:
            return bool(await _answer(self._redis.set("vampir:probe", "")))
        except Unavailable:
            return False


def _client(url: str, connections: int) -> Redis:
    # A pool made from a URL never retries, so no write can happen twice.
    pool = BlockingConnectionPool.from_url(
        url,
        max_connections=connections,
        timeout=TIMEOUT,
        socket_timeout=TIMEOUT,
        socket_connect_timeout=TIMEOUT,
        decode_responses=True,
    )
    return Redis.from_pool(pool)


def _hash(namespace: str) -> str:
    return f"vampir:{namespace}"


def _order(index: str) -> str:
    return f"vampir.order:{index}"


def _cells(values: Values) -> str:
    # Redis gives Lua `false` for no value.
    return json.dumps(
        [
            (_hash(space), name, value is not None and value, space.startswith(INDEX) and _order(space))
            for (space, name), value in values.items()
        ]
    )


async def _answer(call: Awaitable[Any]) -> Any:
    try:
        with heeding_cancellation():
            return await call
    except RedisError as error:
        raise Unavailable(f"Redis: {error!r}") from error
