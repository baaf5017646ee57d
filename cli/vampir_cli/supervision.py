"""Child processes that are started again whenever they die."""

import asyncio
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import structlog

RESTART_AFTER = 0.3
STOP_WITHIN = 5

log = structlog.get_logger()


@dataclass(frozen=True)
class Child:
    name: str
    command: list[str]
    settings: dict[str, str] = field(default_factory=dict)
    inherited: Sequence[int] = ()
    output: Path | None = None
    ops: str | None = None
    """Where it answers for its health."""

    async def spawn(self) -> asyncio.subprocess.Process:
        output = os.open(self.output, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600) if self.output else None
        try:
            return await asyncio.create_subprocess_exec(
                *self.command,
                env=os.environ | self.settings,
                pass_fds=self.inherited,
                stdout=output,
                stderr=output,
            )
        finally:
            if output:
                os.close(output)


class Supervisor:
    def __init__(self) -> None:
        self._keeping: list[asyncio.Task[None]] = []

    def keep(self, child: Child) -> None:
        self._keeping.append(asyncio.create_task(_keep(child)))

    async def aclose(self) -> None:
        for task in self._keeping:
            task.cancel()
        await asyncio.gather(*self._keeping, return_exceptions=True)


async def stop(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.terminate()
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), STOP_WITHIN)
        process.kill()
    await process.wait()


async def _keep(child: Child) -> None:
    while True:
        process = await child.spawn()
        log.info("process_started", name=child.name, pid=process.pid, ops=child.ops)
        try:
            log.warning("process_died", name=child.name, pid=process.pid, status=await process.wait())
        finally:
            await stop(process)
        await asyncio.sleep(RESTART_AFTER)
