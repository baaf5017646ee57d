"""Child processes that are started again whenever they die or stop working."""

import asyncio
import os
import shutil
import subprocess
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from vampir_common.shell.logs import log

RESTART_AFTER = 0.3
STOP_WITHIN = 5
PROBE_EVERY = 1.0
PROBES_FAILED = 3
PROBES_FAILED_AT_START = 600
"""A long journal takes a while to open."""
LEAST_ROOM = 2 * 1024 * 1024

_REAPER = ["sh", "-c", 'while read -r line; do pids=$line; done; [ -z "$pids" ] || kill -9 $pids']
"""Kills the children last named to it if their parent dies, or the next start would share files with them."""


@dataclass(frozen=True)
class Child:
    name: str
    command: list[str]
    settings: dict[str, str] = field(default_factory=dict)
    inherited: Sequence[int] = ()
    output: Path | None = None
    ops: str | None = None
    """Where it answers for its health."""
    disk: Path | None = None
    """Where it stores. It is started only when there is room."""
    probe: Callable[[], Awaitable[bool]] | None = None
    """Whether it works. One that has stopped working is killed."""
    has_spare: bool = False
    """Then it is killed even while it could not start again, so that the spare takes over."""
    before_start: Callable[[], Awaitable[None]] | None = None

    def has_room(self) -> bool:
        return self.disk is None or shutil.disk_usage(self.disk).free >= LEAST_ROOM

    async def spawn(self, *, own_session: bool = False) -> asyncio.subprocess.Process:
        if self.before_start:
            await self.before_start()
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
            await _until_there_is_room(child)
            process = await child.spawn(own_session=True)
            self._tell_reaper(self._running | {process.pid})
            log.info("process_started", name=child.name, pid=process.pid, ops=child.ops)
            watching = asyncio.create_task(kill_when_stuck(child, process))
            try:
                log.warning("process_died", name=child.name, pid=process.pid, status=await process.wait())
            finally:
                watching.cancel()
                await _stop(process)
                self._tell_reaper(self._running - {process.pid})
            await asyncio.sleep(RESTART_AFTER)

    def _tell_reaper(self, running: set[int]) -> None:
        assert self._reaper.stdin
        self._running = running
        self._reaper.stdin.write(f"{' '.join(map(str, running))}\n".encode())


async def _until_there_is_room(child: Child) -> None:
    if not child.has_room():
        log.error("disk_full", name=child.name, folder=str(child.disk))
    while not child.has_room():  # noqa: ASYNC110
        await asyncio.sleep(RESTART_AFTER)


async def kill_when_stuck(
    child: Child, process: asyncio.subprocess.Process, *, started: bool = False
) -> None:
    if child.probe is None:
        return
    chances = PROBES_FAILED if started else PROBES_FAILED_AT_START
    while chances > 0 or not (child.has_room() or child.has_spare):
        await asyncio.sleep(PROBE_EVERY)
        chances = PROBES_FAILED if await child.probe() else chances - 1
    log.error("process_stuck", name=child.name, pid=process.pid)
    with suppress(ProcessLookupError):
        process.kill()


async def _stop(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.terminate()
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), STOP_WITHIN)
        process.kill()
    await process.wait()
