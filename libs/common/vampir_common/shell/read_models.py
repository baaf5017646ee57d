"""Keeps a read model up with a partition of the journal."""

import asyncio
from collections.abc import Awaitable, Callable, Set
from contextlib import aclosing

from prometheus_client import Histogram

from vampir_common.contracts.journal import Commit
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.ports.broker import Entry
from vampir_common.ports.store import Values
from vampir_common.shell import logs
from vampir_common.shell.clock import wall
from vampir_common.shell.vitals import SECONDS

Reader = Callable[[Entry, Commit], Awaitable[Values]]
"""Returns what a commit changes in the model."""

CHECK_EVERY = 3.0

LAG = Histogram(
    "vampir_consumer_lag_seconds", "From a commit to its place in a read model", ["model"], buckets=SECONDS
)


def checkpoints(model: str) -> str:
    return f"{model}:checkpoints"


async def follow_journal(
    ports: Ports, games: Registry, model: str, partition: int, kinds: Set[str], reader: Reader
) -> None:
    """Applies each commit once, by storing its changes with the checkpoint.

    Returns when someone else has moved or wiped the checkpoint. Called again, it goes on from there.
    """
    key = (checkpoints(model), str(partition))
    checkpoint = await ports.store.get(key)
    applying = asyncio.Lock()

    async def apply_commits() -> None:
        nonlocal checkpoint
        async with aclosing(ports.broker.follow(partition, int(checkpoint or 0), kinds)) as entries:
            async for entry in entries:
                commit = games.commit.model_validate_json(entry.payload)
                changes = {**await reader(entry, commit), key: str(entry.position)}
                async with applying:
                    if not await ports.store.put(changes, only_if={key: checkpoint}):
                        break
                    checkpoint = str(entry.position)
                LAG.labels(model).observe((wall() - commit.at) / 1000)
                logs.trace("read", entry.room, commit.receipts, model=model)
        watching.cancel()

    async def watch_checkpoint() -> None:
        while True:
            await asyncio.sleep(CHECK_EVERY)
            async with applying:
                if await ports.store.get(key) != checkpoint:
                    break
        reading.cancel()

    async with asyncio.TaskGroup() as tasks:
        reading, watching = tasks.create_task(apply_commits()), tasks.create_task(watch_checkpoint())
