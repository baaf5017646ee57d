"""Has every room check its age once a day. A server that was off at midnight checks when it starts."""

import asyncio
import math
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from vampir_common.contracts.base import DAY, Millis
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.commands import CheckAge
from vampir_common.errors import Unavailable
from vampir_common.ports import Ports
from vampir_common.shell import engine_client
from vampir_common.shell.clock import now, wall
from vampir_common.shell.logs import log

DORMANT_DAYS = 21
CHECKED = "engine:midnights"
RESTORED = ("engine:restored", "at")
SPARED_AFTER_RESTORE = 7 * DAY
"""Or a backup could not bring back a room whose date has passed."""
LOOK_EVERY = 30.0
"""A sleep does not count the time that a laptop's lid was shut, so the wall clock is read again."""
BETWEEN_ROOMS = 0.05
MOST_DRIFT: Millis = 3_600_000
"""If the calendar gains or loses more than this on the steady clock between two rounds, it has been set."""


@dataclass(frozen=True)
class Calendar:
    zone: tzinfo | None = None
    """None is the machine's own."""
    speed: float = 1

    def check_at(self, instant: Millis) -> CheckAge:
        """The check of the last midnight."""
        today = datetime.fromtimestamp(instant / 1000, self.zone).date()
        last_day = today + timedelta(days=math.ceil(DORMANT_DAYS / self.speed))
        return CheckAge(midnight=self._start_of(today), erase_at=self._start_of(last_day))

    def _start_of(self, day: date) -> Millis:
        return int(1000 * datetime.combine(day, time(), self.zone).timestamp())


class RetentionJob:
    def __init__(self, ports: Ports, calendar: Calendar) -> None:
        self._ports, self._calendar = ports, calendar
        self._one_at_a_time = asyncio.Lock()
        """Loading a room takes the event loop, and a party may be in full swing at midnight."""

    async def run(self, partition: int) -> None:
        lead = wall() - now()
        while True:
            try:
                instant = wall()
                present = instant - now()
                await self._check_rooms(partition, instant, clock_was_set=abs(present - lead) > MOST_DRIFT)
                lead = present
            except Unavailable as error:
                log.warning("age_check_put_off", partition=partition, error=str(error))
            await asyncio.sleep(LOOK_EVERY)

    async def _check_rooms(self, partition: int, instant: Millis, *, clock_was_set: bool) -> None:
        check, key = self._calendar.check_at(instant), (CHECKED, str(partition))
        if await self._ports.store.get(key) == str(check.midnight):
            return
        may_erase = instant - int(await self._ports.store.get(RESTORED) or 0) >= SPARED_AFTER_RESTORE
        check = check.model_copy(update={"may_erase": may_erase, "clock_was_set": clock_was_set})
        async with self._one_at_a_time:
            for room in await self._ports.broker.rooms(partition):
                try:
                    await engine_client.send_command(self._ports.broker, room, senders.TIMER, check)
                except Unavailable:
                    if not await self._ports.ready():
                        raise
                    log.warning("age_not_checked", room=room)  # One broken room must not keep the rest.
                await asyncio.sleep(BETWEEN_ROOMS)
        await self._ports.store.put({key: str(check.midnight)})
