"""The rehearsals that are on. They are stored, so that one is played on, and erased, after a restart."""

from vampir_common.contracts.base import Frozen, Millis, RoomId
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.commands import Erase
from vampir_common.ports import Ports
from vampir_common.ports.store import Store
from vampir_common.shell import engine_client
from vampir_common.shell.clock import as_date

NAMESPACE = "rehearsals"


class RehearsalRecord(Frozen):
    room: RoomId
    real: RoomId
    account: str
    bots: int
    ends_at: Millis
    secret: str
    """The bots' tokens are made from it."""

    @property
    def end_date(self) -> Millis:
        return as_date(self.ends_at)


async def running(store: Store) -> list[RehearsalRecord]:
    return [
        RehearsalRecord.model_validate_json(stored) for stored in (await store.get_all(NAMESPACE)).values()
    ]


async def record_of(store: Store, room: RoomId) -> RehearsalRecord | None:
    """None for a real room."""
    stored = await store.get((NAMESPACE, room))
    return RehearsalRecord.model_validate_json(stored) if stored else None


async def save(store: Store, record: RehearsalRecord) -> None:
    await store.put({(NAMESPACE, record.room): record.model_dump_json()})


async def end(ports: Ports, record: RehearsalRecord) -> None:
    """Erases the room, which sends the bots away."""
    await engine_client.send_command(ports.broker, record.room, senders.host(record.account), Erase())
    await ports.store.put({(NAMESPACE, record.room): None})
