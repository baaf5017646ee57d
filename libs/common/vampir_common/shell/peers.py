"""Tells a dead copy from a slow one: only the dead one has lost its connection to the broker."""

import asyncio
import time
from collections.abc import Callable, Set

from vampir_common.contracts.bus import alive
from vampir_common.ports.broker import Broker

CHECK_EVERY = 0.1
CONFIRM_AFTER = 0.1
"""Time enough for one whose server was killed to connect to the next."""


class Peers:
    def __init__(self, broker: Broker, on_death: Callable[[], object]) -> None:
        self._broker, self._on_death = broker, on_death
        self._watching: dict[str, asyncio.Task[None]] = {}
        self._dead: set[str] = set()
        self._reported: set[str] = set()

    def watch(self, copies: Set[str]) -> None:
        for copy in self._watching.keys() - copies:
            self._watching.pop(copy).cancel()
        for copy in copies - self._watching.keys():
            self._watching[copy] = asyncio.create_task(self._watch(copy))
        self._dead &= copies
        self._reported &= copies

    def living(self) -> int:
        return len(self._watching) - len(self._dead)

    def newly_dead(self) -> set[str]:
        found, self._reported = self._dead - self._reported, set(self._dead)
        return found

    async def _watch(self, copy: str) -> None:
        while True:
            due = time.monotonic() + CHECK_EVERY
            if not await self._broker.deserted(alive(copy)):
                self._dead.discard(copy)
            elif copy not in self._dead:
                await asyncio.sleep(CONFIRM_AFTER)
                if await self._broker.deserted(alive(copy)):
                    self._dead.add(copy)
                    self._on_death()
            await asyncio.sleep(due - time.monotonic())
