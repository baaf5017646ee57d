"""Runs in the journal, for arenas and backups."""

from vampir_common.contracts.bus import PARTITIONS, RUN_MARK, journal_name
from vampir_common.contracts.run.journal import CHECKPOINT
from vampir_common.ports.broker import Broker, Entry


async def runs_in(broker: Broker, partition: int) -> list[str]:
    return [name.removeprefix(RUN_MARK) for name in await broker.rooms(len(PARTITIONS) + partition)]


async def read_run(broker: Broker, run: str) -> list[Entry]:
    """From its last checkpoint on."""
    entries = await broker.read(journal_name(run))
    return entries[max((at for at, entry in enumerate(entries) if CHECKPOINT in entry.kinds), default=0) :]


async def erase_run(broker: Broker, run: str) -> None:
    """Nothing follows a run's partition, so unlike a room it leaves no last commit."""
    await broker.erase(journal_name(run), before=2**62)
