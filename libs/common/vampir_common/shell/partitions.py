"""Shares the partitions among the running copies of a service, and keeps a worker on each one held."""

import asyncio
import math
import secrets
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from prometheus_client import Gauge

from vampir_common.contracts.bus import PARTITIONS, leases_changed
from vampir_common.errors import Unavailable
from vampir_common.ports import Ports
from vampir_common.shell.logs import log

LEASE = 2.0
RENEW_EVERY = 0.4
RETRY_AFTER = 0.3

HELD = Gauge("vampir_partitions_held", "Partitions that this process works on", ["service"])


Worker = Callable[[int], Coroutine[Any, Any, None]]


class Partitions:
    def __init__(self, ports: Ports, service: str) -> None:
        self._broker, self._store, self._service = ports.broker, ports.store, service
        self._me = f"@{secrets.token_hex(8)}"
        """Also leased as a name, by which copies count each other."""
        self._nudges = leases_changed(service)
        self._wanted: list[int] = []
        self._valid_until = 0.0
        self._workers: dict[int, asyncio.Task[None]] = {}

    def valid(self) -> bool:
        """Whether the leases still hold, by this process's own clock."""
        return time.monotonic() < self._valid_until

    async def work(self, worker: Worker) -> None:
        """Runs until cancelled, and then hands its partitions over at once."""
        nudged = asyncio.Event()
        try:
            async with self._broker.listen(self._nudges, lambda _: nudged.set()):
                while True:
                    nudged.clear()
                    try:
                        await self._take_share(worker)
                    except Unavailable as error:
                        log.warning("lease_not_renewed", of=self._service, error=str(error))
                    with suppress(TimeoutError):
                        async with asyncio.timeout(RENEW_EVERY):
                            await nudged.wait()
        finally:
            await self._stop(set(self._workers))
            with suppress(Unavailable):
                await self._store.lease(self._service, [], self._me, LEASE)
                self._broker.publish(self._nudges, self._me)

    async def _take_share(self, worker: Worker) -> None:
        changed = False
        while True:
            held, share = await self._renew(self._wanted)
            keeping = set(held).intersection(share)
            await self._stop(set(self._workers) - keeping)
            for partition in keeping - set(self._workers):
                self._workers[partition] = asyncio.create_task(self._persist(worker, partition))
            HELD.labels(self._service).set(len(self._workers))
            if share == self._wanted:
                break
            self._wanted, changed = share, True
        if changed:
            self._broker.publish(self._nudges, self._me)

    async def _renew(self, wanted: list[int]) -> tuple[list[int], list[int]]:
        """Returns the partitions held, and a fair share to want next."""
        asked_at = time.monotonic()
        holders = await self._store.lease(self._service, [self._me, *map(str, wanted)], self._me, LEASE)
        if not self.valid():
            # Another copy may have come and gone meanwhile, so nothing in memory can be trusted.
            await self._stop(set(self._workers))
        self._valid_until = asked_at + LEASE
        held = [partition for partition in PARTITIONS if holders.get(str(partition)) == self._me]
        free = [partition for partition in PARTITIONS if str(partition) not in holders]
        copies = sum(name.startswith("@") for name in holders)
        return held, sorted((held + free)[: math.ceil(len(PARTITIONS) / copies)])

    async def _stop(self, partitions: set[int]) -> None:
        stopping = [self._workers.pop(partition) for partition in partitions]
        for task in stopping:
            task.cancel()
        if stopping:
            await asyncio.wait(stopping)

    async def _persist(self, worker: Worker, partition: int) -> None:
        # A task group that fails as it is cancelled reports only the failure, so the stop is checked too.
        while self._workers.get(partition) is asyncio.current_task():
            try:
                await worker(partition)
            except* Unavailable as trouble:
                log.warning("partition_interrupted", of=self._service, error=str(trouble.exceptions[0]))
            except* Exception as trouble:
                log.error("partition_failed", of=self._service, partition=partition, exc_info=trouble)
            await asyncio.sleep(RETRY_AFTER)
