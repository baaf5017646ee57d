"""Keeps `clock.now` the same in every process, and carries it across restarts.

A process that starts takes the time of those that run. If none does, it goes on from the stored reading.
From then on each announces its time, and catches up with any that is ahead, so none ever goes back.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from pydantic import TypeAdapter

from vampir_common.contracts.base import Frozen, Millis
from vampir_common.contracts.bus import Topic
from vampir_common.errors import Unavailable
from vampir_common.ports import Ports
from vampir_common.shell import clock

NAMESPACE = "clock"
ANNOUNCE_EVERY = 1.0
ASK_EVERY = 0.1
LEASE = 3.0

_READING = (NAMESPACE, "reading")
_TIMES: Topic[Millis | None] = Topic("notice.clock", TypeAdapter(list[Millis | None]))
"""None asks for the time."""


class Reading(Frozen):
    now: Millis
    wall: Millis

    def carried_to(self, wall: Millis) -> Millis:
        """Only the calendar knows how long everything was off. If it has gone back, no time has passed."""
        return self.now + max(0, wall - self.wall)


@asynccontextmanager
async def synchronised(ports: Ports) -> AsyncIterator[None]:
    """Services must run inside it."""
    sync = _ClockSync(ports)
    async with ports.broker.listen(_TIMES, sync.hear):
        await sync.join()
        announcing = asyncio.create_task(sync.announce())
        try:
            yield
        finally:
            announcing.cancel()
            await asyncio.wait([announcing])
            await sync.leave()


class _ClockSync:
    def __init__(self, ports: Ports) -> None:
        self._broker, self._store = ports.broker, ports.store
        self._me = secrets.token_hex(8)
        self._set = asyncio.Event()

    def hear(self, instant: Millis | None) -> None:
        if instant is not None:
            self._catch_up(instant)
        elif self._set.is_set():
            self._broker.publish(_TIMES, clock.now())

    async def join(self) -> None:
        while not self._set.is_set():
            self._broker.publish(_TIMES, None)
            with suppress(Unavailable):
                await self._start_if_first()
            with suppress(TimeoutError):
                async with asyncio.timeout(ASK_EVERY):
                    await self._set.wait()

    async def announce(self) -> None:
        while True:
            self._broker.publish(_TIMES, clock.now())
            with suppress(Unavailable):
                if min(await self._store.lease(NAMESPACE, [self._me], self._me, LEASE)) == self._me:
                    await self._record()
            await asyncio.sleep(ANNOUNCE_EVERY)

    async def leave(self) -> None:
        with suppress(Unavailable):
            if not await self._store.lease(NAMESPACE, [], self._me, LEASE):
                await self._record()

    async def _start_if_first(self) -> None:
        if await self._store.lease(NAMESPACE, [], self._me, LEASE):
            return
        stored, wall = await self._store.get(_READING), clock.wall()
        if not self._set.is_set():
            self._catch_up(Reading.model_validate_json(stored).carried_to(wall) if stored else wall)

    def _catch_up(self, instant: Millis) -> None:
        if instant > clock.now() or not self._set.is_set():
            clock.set_now(instant)
        self._set.set()

    async def _record(self) -> None:
        await self._store.put({_READING: Reading(now=clock.now(), wall=clock.wall()).model_dump_json()})
