"""The store on Redis 7: a hash for each namespace, and Lua for whatever must be atomic."""

import asyncio
import json
from collections.abc import Awaitable, Collection
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import RedisError

from vampir_common.adapters.cluster import aof
from vampir_common.adapters.cluster.cancelling import heeding_cancellation
from vampir_common.errors import Unavailable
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
    if cell[3] then redis.call('HSET', unpack(cell)) else redis.call('HDEL', cell[1], cell[2]) end
end
return 1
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

    async def get_all(self, namespace: str) -> dict[str, str]:
        return dict(await _answer(self._redis.hgetall(_hash(namespace))))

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


def _cells(values: Values) -> str:
    # Redis gives Lua `false` for no value.
    return json.dumps(
        [(_hash(namespace), name, value is not None and value) for (namespace, name), value in values.items()]
    )


async def _answer(call: Awaitable[Any]) -> Any:
    try:
        with heeding_cancellation():
            return await call
    except RedisError as error:
        raise Unavailable(f"Redis: {error!r}") from error
