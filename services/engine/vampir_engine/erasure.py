"""Takes an erased room's bytes off the disk. It is on record while unfinished, so any engine can go on."""

import asyncio

from vampir_common.contracts.base import RoomId
from vampir_common.contracts.bus import partition_of
from vampir_common.ports import Ports
from vampir_common.ports.store import Store
from vampir_common.shell.read_models import checkpoints

MODELS = ("directory", "evenings", "stories", "seasons")
"""The read models that keep something of a room until they meet its last commit."""
CHECK_EVERY = 0.1


async def unfinished(store: Store, partition: int) -> list[RoomId]:
    return list(await store.get_all(_namespace(partition)))


async def erase(ports: Ports, room: RoomId, last: int) -> None:
    """The last commit stays, so that every read model meets it, and nobody can append to the room."""
    store, partition = ports.store, partition_of(room)
    await store.put({(_namespace(partition), room): ""})
    await ports.broker.erase(room, before=last)
    for model in MODELS:
        while int(await store.get((checkpoints(model), str(partition))) or 0) < last:  # noqa: ASYNC110
            await asyncio.sleep(CHECK_EVERY)
    await store.compact()
    await store.put({(_namespace(partition), room): None})


def _namespace(partition: int) -> str:
    return f"engine:erasures:{partition}"
