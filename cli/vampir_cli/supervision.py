"""Child processes that are started again whenever they die."""

import asyncio
import os
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import structlog

RESTART_AFTER = 0.3
STOP_WITHIN = 5

_REAPER = ["sh", "-c", 'while read -r line; do pids=$line; done; [ -z "$pids" ] || kill -9 $pids']
"""Kills the children last named to it if their parent dies, or the next start would share files with them."""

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

    async def spawn(self, *, own_session: bool = False) -> asyncio.subprocess.Process:
        output = os.open(self.output, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600) if self.output else None
        try:
            return await asyncio.create_subprocess_exec(
                *self.command,
                env=os.environ | self.settings,
                pass_fds=self.inherited,
                stdout=output,
                stderr=output,
                start_new_session=own_session,
            )
        finally:
            if output:
                os.close(output)


class Supervisor:
    """Its children are in sessions of their own, so that Ctrl+C stops them in order, through their parent."""

    def __init__(self) -> None:
        self._keeping: list[asyncio.Task[None]] = []
        self._running: set[int] = set()
        self._reaper = subprocess.Popen(_REAPER, stdin=subprocess.PIPE, bufsize=0, start_new_session=True)

    def keep(self, child: Child) -> None:
        self._keeping.append(asyncio.create_task(self._keep(child)))

    async def aclose(self) -> None:
        for task in self._keeping:
            task.cancel()
        await asyncio.gather(*self._keeping, return_exceptions=True)
        self._reaper.communicate()

    async def _keep(self, child: Child) -> None:
        while True:
            process = await child.spawn(own_session=True)
            self._tell_reaper(self._running | {process.pid})
            log.info("process_started", name=child.name, pid=process.pid, ops=child.ops)
            try:
                log.warning("process_died", name=child.name, pid=process.pid, status=await process.wait())
            finally:
                await _stop(process)
                self._tell_reaper(self._running - {process.pid})
            await asyncio.sleep(RESTART_AFTER)

    def _tell_reaper(self, running: set[int]) -> None:
        assert self._reaper.stdin
        self._running = running
        self._reaper.stdin.write(f"{' '.join(map(str, running))}\n".encode())


async def _stop(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.terminate()
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), STOP_WITHIN)
        process.kill()
    await process.wait()
