"""The store on Redis 7: a hash for each namespace, a sorted set beside an index's, and Lua to be atomic."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Sequence
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import AuthenticationError, RedisError, ResponseError

from vampir_common.adapters.cluster.addresses import urls_in
from vampir_common.adapters.cluster.cancelling import heeding_cancellation
from vampir_common.adapters.cluster.redis_replicas import ReplicatedServer
from vampir_common.adapters.cluster.redis_server import Call, Server, SingleServer
from vampir_common.adapters.cluster.replicas import REPLICAS
from vampir_common.adapters.cluster.sentinels import MASTER
from vampir_common.adapters.ranges import BATCH, byte_range, page_range
from vampir_common.errors import Unavailable
from vampir_common.ports.indexes import INDEX
from vampir_common.ports.store import FORMAT, Key, Values

FIRST_CONNECTION_TIMEOUT = 15.0
"""For each server, since three have to find each other."""

_ADVICE = (
    "--redis-url must look like redis://:password@host:6379, or list three Sentinels with commas between."
)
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
    def __init__(self, listed: str) -> None:
        self._urls = urls = urls_in(listed, ("redis", "rediss", "unix"), _ADVICE)
        if 1 < len(urls) < REPLICAS:
            raise Unavailable(_ADVICE)
        self._server: Server = ReplicatedServer(urls) if len(urls) > 1 else SingleServer(urls[0])

    async def connect(self) -> None:
        fault = "Redis does not answer. Check --redis-url."
        try:
            async with asyncio.timeout(FIRST_CONNECTION_TIMEOUT * len(self._urls)):
                while True:
                    try:
                        return await self._note_format()
                    except Unavailable as error:
                        fault = _explained(error, several=len(self._urls) > 1) or fault
                    await asyncio.sleep(0.1)
        except TimeoutError:
            raise Unavailable(fault) from None
        except _Refused as error:
            raise Unavailable(error) from None

    async def aclose(self) -> None:
        await self._server.aclose()

    async def get(self, key: Key) -> str | None:
        value: str | None = await self._run(lambda redis: redis.hget(_hash(key[0]), key[1]))
        return value

    async def get_many(self, keys: Sequence[Key]) -> list[str | None]:
        asked = json.dumps([(_hash(namespace), name) for namespace, name in keys])
        values = json.loads(await self._eval(_GET_MANY, 0, asked))
        return [None if value is False else value for value in values]

    async def get_all(self, namespace: str) -> dict[str, str]:
        return dict(await self._run(lambda redis: redis.hgetall(_hash(namespace))))

    async def scan(self, namespace: str) -> AsyncIterator[dict[str, str]]:
        async for batch in self._scanned(lambda redis, at: redis.hscan(_hash(namespace), at, count=BATCH)):
            if batch:
                yield batch

    async def namespaces(self, prefix: str) -> AsyncIterator[str]:
        pattern = re.sub(r"[][*?\\]", r"\\\g<0>", _hash(prefix)) + "*"
        async for hashes in self._scanned(lambda redis, at: redis.scan(at, pattern, BATCH, "hash")):
            for found in hashes:
                yield found.removeprefix(_hash(""))

    async def page(
        self, index: str, *, limit: int, prefix: str = "", after: str | None = None, descending: bool = False
    ) -> dict[str, str]:
        start, end = page_range(index, prefix, after, descending)
        span = (b"(" + end, b"[" + start, b"REV") if descending else (b"[" + start, b"(" + end)
        return dict(
            await self._eval(_PAGE, 2, _hash(index), _order(index), *span, "BYLEX", "LIMIT", 0, limit)
        )

    async def count(self, index: str, *, prefix: str = "", before: str | None = None) -> int:
        start, end = byte_range(index, prefix, None, before)
        return int(await self._run(lambda redis: redis.zlexcount(_order(index), b"[" + start, b"(" + end)))

    async def put(self, values: Values, only_if: Values | None = None) -> bool:
        return bool(await self._eval(_PUT, 0, _cells(values), _cells(only_if or {})))

    async def lease(self, group: str, wanted: Collection[str], owner: str, seconds: float) -> dict[str, str]:
        terms: tuple[str | int, ...] = (f"vampir:leases:{group}", owner, int(1000 * seconds), *wanted)
        return dict(json.loads(await self._run(lambda redis: redis.eval(_LEASE, 1, *terms), urgent=True)))

    async def compact(self) -> None:
        await _answer(self._server.compact())

    async def ready(self) -> bool:
        # A Redis that cannot write may still answer a ping.
        try:
            await self._run(lambda redis: redis.set("vampir:probe", ""))
        except Unavailable:
            return False
        await self._server.count_missing()
        return True

    async def _note_format(self) -> None:
        found = await self.get(_FORMAT)
        if int(found or 0) > int(FORMAT):
            raise _Refused("This Redis was written by a newer vampir. Upgrade to open it.")
        await self.put({_FORMAT: FORMAT}, only_if={_FORMAT: found})

    async def _scanned(self, step: Callable[[Redis, int], Awaitable[Any]]) -> AsyncIterator[Any]:
        """A cursor means nothing to another server, so a failover ends the scan."""
        cursor, batch = await self._run(lambda redis: step(redis, 0))
        began = self._server.failovers
        yield batch
        while cursor:
            cursor, batch = await self._run(lambda redis, at=cursor: step(redis, at))  # type: ignore[misc]
            if self._server.failovers != began:
                raise Unavailable("Redis failed over during a scan.")
            yield batch

    async def _eval(self, script: str, keys: int, *arguments: str | bytes | int) -> Any:
        return await self._run(lambda redis: redis.eval(script, keys, *arguments))

    async def _run(self, call: Call, *, urgent: bool = False) -> Any:
        return await _answer(self._server.run(call, urgent=urgent))


class _Refused(Exception):
    """Trying again would not help."""


def _explained(error: Unavailable, *, several: bool) -> str | None:
    """Raises `_Refused` for a wrong setting."""
    cause = error.__cause__
    if isinstance(cause, AuthenticationError):
        raise _Refused("Redis refuses the password in --redis-url.")
    if isinstance(cause, ResponseError) and "unknown command" in str(cause):
        raise _Refused(
            "A list in --redis-url must name the Sentinels, not the servers that they watch."
            if several
            else "--redis-url names a Sentinel. List all three, with commas between."
        )
    if "No such master" in str(cause):
        raise _Refused(f"The Sentinels in --redis-url watch no master named {MASTER}.")
    return str(error) if cause is None or isinstance(cause, ResponseError) else None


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
