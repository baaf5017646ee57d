"""Asks Redis's Sentinels which server is the master."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import RedisError

from vampir_common.adapters.cluster.redis_server import client
from vampir_common.errors import Unavailable

MASTER = "vampir"
"""The name under which the Sentinels watch it."""


@dataclass(frozen=True)
class Opinion:
    """What one Sentinel says of the master."""

    address: str
    epoch: int
    replicas: int
    up: bool
    replacing: bool


@dataclass(frozen=True)
class Master:
    address: str
    replicas: int
    """All that a Sentinel knows of, and so might promote."""
    undisputed: bool
    """No failover from it has begun."""
    sentinels: int


def agreed(told: list[Opinion], majority: int) -> Master:
    """A Sentinel that is cut off sees the master down, or names an earlier one. Neither is a dispute."""
    address, votes = Counter(one.address for one in told).most_common(1)[0]
    if votes < majority:
        raise Unavailable("The Sentinels do not agree on a master.")
    naming = [one for one in told if one.address == address]
    undisputed = (
        sum(one.up for one in naming) >= majority
        and not any(one.replacing for one in naming)
        and max(one.epoch for one in told) == max(one.epoch for one in naming)
    )
    return Master(address, max(one.replicas for one in naming), undisputed, votes)


class Sentinels:
    def __init__(self, urls: list[str]) -> None:
        self._clients = [client(url, connections=2, timeout=1) for url in urls]
        self._majority = len(urls) // 2 + 1
        self._silent: set[Redis] = set()
        self._retrying: dict[Redis, asyncio.Task[Opinion | RedisError]] = {}
        self._one_at_a_time, self._polls = asyncio.Lock(), 0
        self._latest: tuple[int, list[Opinion | RedisError]] = (0, [])

    async def master(self) -> Master:
        """By a poll that begins after the call. Callers who wait for the same one share it."""
        begun = self._polls
        async with self._one_at_a_time:
            if self._latest[0] <= begun:
                self._polls += 1
                self._latest = (self._polls, await self._poll())
        answers = self._latest[1]
        told = [answer for answer in answers if isinstance(answer, Opinion)]
        if len(told) < self._majority:
            raise next(answer for answer in answers if isinstance(answer, RedisError)).with_traceback(None)
        return agreed(told, self._majority)

    async def aclose(self) -> None:
        for task in self._retrying.values():
            task.cancel()
        for one in self._clients:
            await one.aclose()

    async def _poll(self) -> list[Opinion | RedisError]:
        """Waits for every Sentinel, except for a minority that failed to answer last time."""
        asked = [one for one in self._clients if one not in self._silent]
        if len(asked) < self._majority:
            asked = self._clients
        for one in self._silent.difference(asked):
            if one not in self._retrying or self._retrying[one].done():
                self._retrying[one] = asyncio.create_task(self._ask(one))
        return await asyncio.gather(*map(self._ask, asked))

    async def _ask(self, sentinel: Redis) -> Opinion | RedisError:
        try:
            state: Any = await sentinel.sentinel_master(MASTER, return_responses=True)
        except RedisError as error:
            self._silent.add(sentinel)
            return error
        self._silent.discard(sentinel)
        return Opinion(
            address(state["ip"], state["port"]),
            int(state["config-epoch"]),
            int(state["num-slaves"]),
            up="s_down" not in state["flags"],
            replacing="o_down" in state["flags"] or "failover_in_progress" in state["flags"],
        )


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
