"""Follows the rooms' journal, and keeps a conductor for each room whose game has runs."""

import asyncio

from vampir_arena.conductor import Conductor
from vampir_common.contracts.base import RoomId
from vampir_common.contracts.journal import ERASED, Commit
from vampir_common.contracts.room.events import RematchCalled, RoomErased
from vampir_common.contracts.room.tables import RunsPlanned
from vampir_common.contracts.run.bus import Replaced, inbox_of
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.ports.broker import Entry
from vampir_common.ports.store import Key, Values
from vampir_common.shell.read_models import follow_journal
from vampir_common.shell.run_store import without

MODEL = "halls"
_KINDS = {"runs_planned", "rematch_called", ERASED}


def plans_namespace(partition: int) -> str:
    return f"{MODEL}:plans:{partition}"


class Halls:
    """One partition's."""

    def __init__(self, ports: Ports, games: Registry, partition: int) -> None:
        self._ports, self._games, self._partition = ports, games, partition
        self._namespace = plans_namespace(partition)
        self._conducting: dict[RoomId, tuple[Conductor, asyncio.Task[None]]] = {}

    async def serve(self) -> None:
        try:
            for room, plan in (await self._ports.store.get_all(self._namespace)).items():
                self._set(room, RunsPlanned.model_validate_json(plan))
            await follow_journal(self._ports, self._games, MODEL, self._partition, _KINDS, self._read)
        finally:
            for _, task in self._conducting.values():
                task.cancel()

    async def _read(self, entry: Entry, commit: Commit) -> Values:
        room, changes = entry.room, dict[Key, str | None]()
        key = (self._namespace, room)
        for event in commit.events:
            if isinstance(event, RunsPlanned):
                self._set(room, event)
                changes[key] = event.model_dump_json()
            elif isinstance(event, RematchCalled | RoomErased):
                self._stop(room)
                if last := changes.pop(key, None) or await self._ports.store.get(key):
                    await self._erase(key, RunsPlanned.model_validate_json(last))
        return changes

    def _set(self, room: RoomId, plan: RunsPlanned) -> None:
        if room in self._conducting:
            self._conducting[room][0].follow(plan)
        else:
            conductor = Conductor(self._ports, self._games, (self._namespace, room), plan)
            self._conducting[room] = conductor, asyncio.create_task(conductor.conduct())

    def _stop(self, room: RoomId) -> None:
        if conducting := self._conducting.pop(room, None):
            conducting[1].cancel()

    async def _erase(self, key: Key, plan: RunsPlanned) -> None:
        """If the arenas miss the news, their sweep finds the commits."""
        gone = {stored: None for run in plan.seats for stored in without(run)}
        await self._ports.store.put({key: None, **gone})
        for run in plan.seats:
            self._ports.broker.publish(inbox_of(run), Replaced(run=run))
