"""Keeps a read model up with a partition of the journal."""

from collections.abc import Awaitable, Callable, Set
from contextlib import aclosing

from vampir_common.contracts.base import RoomId
from vampir_common.contracts.journal import Commit
from vampir_common.ports import Ports
from vampir_common.ports.store import Values

Reader = Callable[[RoomId, Commit], Awaitable[Values]]
"""Returns what a commit changes in the model."""


async def read_along(ports: Ports, model: str, partition: int, kinds: Set[str], reader: Reader) -> None:
    """Applies each commit once, by storing its changes with the checkpoint. Returns if overtaken."""
    key = (f"{model}:checkpoints", str(partition))
    checkpoint = await ports.store.get(key)
    async with aclosing(ports.broker.follow(partition, int(checkpoint or 0), kinds)) as entries:
        async for entry in entries:
            changes = await reader(entry.room, Commit.model_validate_json(entry.payload))
            if not await ports.store.put({**changes, key: str(entry.position)}, only_if={key: checkpoint}):
                return
            checkpoint = str(entry.position)


def shelf_responder(ports: Ports, shelf: str) -> Callable[[bytes], Awaitable[bytes]]:
    """Answers a name with its value, or with nothing while the model has yet to catch up."""

    async def respond(name: bytes) -> bytes:
        return (await ports.store.get((shelf, name.decode())) or "").encode()

    return respond
