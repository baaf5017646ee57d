"""Erases runs that were left alone, and the commits of any whose erasure was cut short."""

import asyncio

from vampir_common.contracts.base import DAY
from vampir_common.errors import Unavailable
from vampir_common.ports import Ports
from vampir_common.shell.clock import now
from vampir_common.shell.logs import log
from vampir_common.shell.run_journal import erase_run, runs_in
from vampir_common.shell.run_store import RunStore

KEPT_FOR = 90 * DAY
FIRST_AFTER = 60.0
"""Seconds. An arena that has just taken over has runs to bring back."""
SWEEP_EVERY = 6 * 3600.0


async def keep_sweeping(ports: Ports, partition: int) -> None:
    await asyncio.sleep(FIRST_AFTER + partition)
    while True:
        try:
            await sweep(ports, partition)
        except Unavailable as error:
            log.warning("run_sweep_put_off", partition=partition, error=str(error))
        await asyncio.sleep(SWEEP_EVERY)


async def sweep(ports: Ports, partition: int) -> None:
    # The journal first: a run has its record before its first commit.
    with_commits = await runs_in(ports.broker, partition)
    left = await RunStore(ports.store).expire(partition, saved_before=now() - KEPT_FOR)
    for run in set(with_commits) - left:
        await erase_run(ports.broker, run)
