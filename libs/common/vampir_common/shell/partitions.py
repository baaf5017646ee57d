"""Shares the partitions among the running copies of a service, and keeps a worker on each one held."""

import asyncio
import math
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from prometheus_client import Gauge

from vampir_common.contracts.bus import PARTITIONS, alive, leases_changed
from vampir_common.errors import Unavailable
from vampir_common.ports import Ports
from vampir_common.shell.leases import Leases
from vampir_common.shell.logs import log
from vampir_common.shell.peers import Peers

RENEW_EVERY = 0.4
RETRY_AFTER = 0.3

HELD = Gauge("vampir_partitions_held", "Partitions that this process works on", ["service"])


Worker = Callable[[int], Coroutine[Any, Any, None]]


class Partitions:
    def __init__(self, ports: Ports, service: str) -> None:
        self._broker, self._service = ports.broker, service
        self._leases, self._nudges = Leases(ports, service), leases_changed(service)
        self._me, self._nudged = self._leases.owner, asyncio.Event()
        self._peers = Peers(ports.broker, self._nudged.set)
        self._wanted: list[int] = []
        self._workers: dict[int, asyncio.Task[None]] = {}

    def valid(self) -> bool:
        """Whether the leases still hold, as far as this process can know."""
        return self._leases.valid()

    async def work(self, worker: Worker) -> None:
        """Runs until cancelled, and then hands its partitions over at once."""
        async with self._broker.listen(alive(self._me), lambda _: None):
            try:
                async with self._broker.listen(self._nudges, self._hear):
                    await self._keep_share(worker)
            finally:
                self._peers.watch(set())
                await self._stop(set(self._workers))
                with suppress(Unavailable):
                    await self._leases.release(self._me)
                    self._broker.publish(self._nudges, self._me)

    def _hear(self, copy: str) -> None:
        if copy != self._me:
            self._leases.contest()
            self._nudged.set()

    async def _keep_share(self, worker: Worker) -> None:
        while True:
            self._nudged.clear()
            try:
                await self._take_share(worker)
            except Unavailable as error:
                log.warning("lease_not_renewed", of=self._service, error=str(error))
                await self._leases.hold_on()
            with suppress(TimeoutError):
                async with asyncio.timeout(RENEW_EVERY):
                    await self._nudged.wait()

    async def _take_share(self, worker: Worker) -> None:
        for copy in self._peers.newly_dead():
            log.warning("copy_died", of=self._service, copy=copy)
            await self._leases.release(copy)
        changed = False
        while True:
            held, share = await self._renew(self._wanted)
            keeping = set(held).intersection(share)
            await self._stop(set(self._workers) - keeping)
            if changed:
                # Before any work, so that a copy that cannot reach the store lets go in time.
                self._broker.publish(self._nudges, self._me)
            for partition in keeping - set(self._workers):
                self._workers[partition] = asyncio.create_task(self._persist(worker, partition))
            HELD.labels(self._service).set(len(self._workers))
            if share == self._wanted:
                break
            self._wanted, changed = share, True
        if changed:
            log.info("share_changed", of=self._service, partitions=len(share))

    async def _renew(self, wanted: list[int]) -> tuple[list[int], list[int]]:
        """Returns the partitions held, and a fair share to want next."""
        holders = await self._leases.renew(map(str, wanted), lambda: self._stop(set(self._workers)))
        self._peers.watch({name for name in holders if name.startswith("@")} - {self._me})
        held = [partition for partition in PARTITIONS if holders.get(str(partition)) == self._me]
        free = [partition for partition in PARTITIONS if str(partition) not in holders]
        if self._leases.patient():
            free = []
        return held, sorted((held + free)[: math.ceil(len(PARTITIONS) / (1 + self._peers.living()))])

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
