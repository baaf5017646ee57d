"""Redis behind Sentinels. It replicates asynchronously, so no answer counts until a failover would keep it.

Reads wait like writes. Otherwise a deposed master could answer from the past, or a retry could find what
only the master has and call it stored.
"""

import asyncio
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from redis.exceptions import RedisError

from vampir_common.adapters.cluster.cancelling import heeding_cancellation
from vampir_common.adapters.cluster.redis_server import Call, SingleServer
from vampir_common.adapters.cluster.replicas import MISSING, REPLICAS
from vampir_common.adapters.cluster.sentinels import Sentinels, address
from vampir_common.errors import Unavailable

WAIT_MS = 1000
LOOK_EVERY = 0.2


class ReplicatedServer:
    def __init__(self, urls: list[str]) -> None:
        self._url, self._sentinels = urlsplit(urls[0]), Sentinels(urls)
        self._servers: dict[str, SingleServer] = {}
        self._master, self.failovers = "", 0
        self._calls: set[asyncio.Timeout] = set()
        self._looking: asyncio.Task[None] | None = None
        self._known = REPLICAS - 1
        self._in_step = 1
        """How many replicas confirmed the last call. Waiting for more would slow each while one is away."""

    async def run(self, call: Call, *, urgent: bool = False) -> Any:
        master = self._master or await self._find_master()
        try:
            async with asyncio.timeout(None) as under_way:
                self._calls.add(under_way)
                with heeding_cancellation():
                    answer = await self._confirmed(master, call, urgent)
        except TimeoutError:
            raise Unavailable("Redis has failed over.") from None
        except (RedisError, Unavailable):
            self._looking = self._looking or asyncio.create_task(self._look_for_a_successor())
            raise
        finally:
            self._calls.discard(under_way)
        self._stop_looking()
        return answer

    async def compact(self) -> None:
        replicas = await self._replicas()
        for one in (self._master, *replicas):
            await self._server(one).compact()

    async def count_missing(self) -> None:
        with suppress(RedisError, Unavailable):
            MISSING.labels("redis").set(max(0, REPLICAS - 1 - len(await self._replicas())))
            MISSING.labels("sentinel").set(max(0, REPLICAS - (await self._sentinels.master()).sentinels))

    async def aclose(self) -> None:
        self._stop_looking()
        await self._sentinels.aclose()
        for server in self._servers.values():
            await server.aclose()

    async def _confirmed(self, master: str, call: Call, urgent: bool) -> Any:
        async with self._server(master).client(urgent).pipeline(transaction=False) as pipeline:
            await call(pipeline)
            # A message goes to the replicas and to no disk. So even after a read, they must answer anew.
            pipeline.publish("vampir:barrier", "")
            pipeline.wait(self._in_step, WAIT_MS)
            answer, _, confirmed = await pipeline.execute()
        self._in_step = max(1, confirmed)
        if not confirmed:
            raise Unavailable("No replica of Redis has confirmed the call.")
        if confirmed < self._known:
            # A master that was frozen may wake to find one replica still following, and the other promoted.
            named = await self._sentinels.master()
            if named.address != master or not named.undisputed:
                raise Unavailable("Redis is failing over.")
        return answer

    async def _find_master(self) -> str:
        named = await self._sentinels.master()
        self._known = max(REPLICAS - 1, named.replicas)
        if named.address != self._master:
            self._master, self.failovers = named.address, self.failovers + 1
            # Those that wait for a silent master would each sit out their time.
            while self._calls:
                self._calls.pop().reschedule(0)
        return named.address

    async def _look_for_a_successor(self) -> None:
        """From a call that fails until one that succeeds."""
        while True:
            with heeding_cancellation(), suppress(RedisError, Unavailable):
                await self._find_master()
            await asyncio.sleep(LOOK_EVERY)

    def _stop_looking(self) -> None:
        if self._looking:
            self._looking.cancel()
            self._looking = None

    async def _replicas(self) -> list[str]:
        state = await self.run(lambda redis: redis.info("replication"))
        following = (state[f"slave{number}"] for number in range(state["connected_slaves"]))
        return [
            address(one["ip"], one["port"])
            for one in following
            if one["state"] == "online" and one["lag"] < 3
        ]

    def _server(self, at: str) -> SingleServer:
        if at not in self._servers:
            credentials = "".join(self._url.netloc.rpartition("@")[:2])
            self._servers[at] = SingleServer(self._url._replace(netloc=credentials + at).geturl())
        return self._servers[at]
