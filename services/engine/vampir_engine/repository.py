"""One room in the journal, with the snapshot that spares a new engine most of it."""

import time
from contextlib import suppress
from random import SystemRandom

from prometheus_client import Counter, Histogram
from pydantic_core import to_json

from vampir_common.contracts.base import RoomId
from vampir_common.contracts.bus import partition_of
from vampir_common.contracts.journal import ERASED, Commit
from vampir_common.errors import Unavailable
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.ports.broker import Entry
from vampir_common.shell import logs
from vampir_common.shell.logs import log
from vampir_common.shell.vitals import SECONDS
from vampir_engine import erasure, snapshot
from vampir_engine.runtime import RoomRuntime, Stored
from vampir_engine.snapshot_schedule import SnapshotSchedule

SNAPSHOTS = "engine:snapshots"

_MILESTONES = {"room_opened", "game_started", "game_finished", "room_dozed", ERASED}

EVENTS = Counter("vampir_events", "Events stored")
APPEND = Histogram("vampir_append_seconds", "Time to store a commit", buckets=SECONDS)
LOAD = Histogram("vampir_room_load_seconds", "Time to bring a room into memory", buckets=SECONDS)


class RoomRepository:
    def __init__(self, ports: Ports, games: Registry, room: RoomId) -> None:
        self._games = games
        self._ports, self._broker, self._store, self._room = ports, ports.broker, ports.store, room
        self.position = 0
        self.erasing = False
        """The room's last commit is stored, and `finish_erasing` is still to do."""
        self.schedule = SnapshotSchedule(ports.broker.remote)

    async def load(self) -> RoomRuntime:
        with LOAD.time():
            before, entries = await self._from_snapshot() or (None, await self._broker.read(self._room))
            if entries and ERASED in entries[-1].kinds:
                return await self._erased(entries)
            commits = [self._games.commit.model_validate_json(entry.payload) for entry in entries]
            self.position = entries[-1].position if entries else self.position
            if not self.position:
                self.schedule.restart(time.monotonic())
            self.schedule.count(sum(len(one.events) for one in commits), len(commits), time.monotonic())
            return RoomRuntime(self._games, commits, SystemRandom(), before)

    async def append(self, commit: Commit) -> None:
        kinds, began = {event.type for event in commit.events}, time.perf_counter()
        self.position = await self._broker.append(self._room, to_json(commit), kinds, self.position)
        APPEND.observe(time.perf_counter() - began)
        EVENTS.inc(len(commit.events))
        self.schedule.count(len(commit.events), 1, time.monotonic())
        logs.trace("committed", self._room, commit.receipts, version=commit.version)
        for milestone in kinds & _MILESTONES:
            log.info(milestone, room=self._room)
        self.erasing = ERASED in kinds

    async def save(self, frozen: str, position: int) -> None:
        with suppress(Unavailable):
            await self._store.put({(SNAPSHOTS, self._room): f"{position} {frozen}"})

    async def finish_erasing(self) -> None:
        await self._store.put({(SNAPSHOTS, self._room): None})
        await erasure.erase(self._ports, self._room, self.position)
        self.erasing = False
        self.schedule.restart(time.monotonic())

    async def _erased(self, entries: list[Entry]) -> RoomRuntime:
        self.position = entries[-1].position
        unfinished = await erasure.unfinished(self._store, partition_of(self._room))
        self.erasing = len(entries) > 1 or self._room in unfinished
        stored = Stored.empty(self._games)
        stored.aggregate.room.hosts.erased = True
        return RoomRuntime(self._games, [], SystemRandom(), stored)

    async def _from_snapshot(self) -> tuple[Stored, list[Entry]] | None:
        position, _, frozen = (await self._store.get((SNAPSHOTS, self._room)) or "").partition(" ")
        stored = snapshot.thaw(self._games, frozen) if frozen else None
        if stored is None:
            return None
        entries = await self._broker.read(self._room, since=int(position))
        # The journal is the truth. One restored from a backup may not be the one that the snapshot knew.
        if (
            not entries
            or ERASED in entries[-1].kinds
            or self._games.commit.model_validate_json(entries[0].payload).version != stored.version
        ):
            return None
        self.position = entries[0].position
        return stored, entries[1:]
