"""Tells a process's followers of the commits that they want, without fetching a hall's votes for each.

NATS cannot filter by kind of event, so whoever appends also announces it. Positions in the stream have no
gaps, which shows when an announcement was lost. The stream itself is then read.
"""

import asyncio
from collections import defaultdict
from collections.abc import AsyncGenerator, Callable, Iterator, Set
from contextlib import aclosing, contextmanager, suppress
from itertools import count

from pydantic import TypeAdapter

from vampir_common.adapters.cluster.connection import Connection
from vampir_common.adapters.cluster.nats_errors import or_unavailable
from vampir_common.contracts.bus import Topic, partition_of
from vampir_common.errors import Unavailable
from vampir_common.ports.broker import Entry

Appended = tuple[int, int, str]
"""A commit's position, its partition, and its kinds of event with spaces between."""
ANNOUNCEMENTS = Topic("notice.appended", TypeAdapter(list[Appended]), held_for=0.04)

TICK = 0.12
"""How long a gap may last: longer than an announcement is held."""
QUIET_TICKS = 5
"""After these with no news the stream is asked, since the very last announcement leaves no gap."""


class Tail:
    def __init__(
        self, connection: Connection, entries: Callable[[str, int, int], AsyncGenerator[Entry, None]]
    ) -> None:
        self._connection, self._entries = connection, entries
        self._through = 0
        """Followers have been told of every commit up to this one."""
        self._early: dict[int, Appended] = {}
        self._followers: defaultdict[int, dict[asyncio.Queue[int], Set[str]]] = defaultdict(dict)

    async def start(self) -> None:
        """Announcements must be reaching `hear` already."""
        self._skip_to(await self._last_position())

    @contextmanager
    def wanted(self, partition: int, kinds: Set[str]) -> Iterator[asyncio.Queue[int]]:
        """In order: at least the positions of all such commits that are stored from now on."""
        positions: asyncio.Queue[int] = asyncio.Queue()
        self._followers[partition][positions] = kinds
        try:
            yield positions
        finally:
            del self._followers[partition][positions]

    def hear(self, appended: Appended) -> None:
        if appended[0] > self._through:
            self._early[appended[0]] = appended
            self._advance()

    async def mend_gaps(self) -> None:
        for tick in count():
            before, waiting = self._through, bool(self._early)
            await asyncio.sleep(TICK)
            if self._through == before and (waiting or tick % QUIET_TICKS == 0):
                with suppress(Unavailable):
                    await self._read_stream()

    async def _read_stream(self) -> None:
        after, last = self._through, await self._last_position()
        if last < after:  # NATS has lost its newest commits, and will use their positions again.
            self._through, self._early = last, {}
        if last <= self._through:
            return
        with or_unavailable():
            async with aclosing(self._entries("journal.>", self._through, last)) as entries:
                async for entry in entries:
                    if entry.position > self._through:
                        self._tell(entry.position, partition_of(entry.room), entry.kinds)
        self._skip_to(self._through)

    async def _last_position(self) -> int:
        return (await self._connection.journal()).state.last_seq

    def _skip_to(self, position: int) -> None:
        self._through = position
        self._early = {later: appended for later, appended in self._early.items() if later > position}
        self._advance()

    def _advance(self) -> None:
        while appended := self._early.pop(self._through + 1, None):
            self._tell(appended[0], appended[1], set(appended[2].split()))

    def _tell(self, position: int, partition: int, kinds: Set[str]) -> None:
        self._through = position
        for positions, wanted in self._followers[partition].items():
            if not wanted.isdisjoint(kinds):
                positions.put_nowait(position)
