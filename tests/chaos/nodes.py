import asyncio
import shutil
import signal
from contextlib import suppress

import httpx

from tests.waiting import eventually
from vampir_cli.supervision import PROBES_FAILED


class Node:
    """One process, which only the run starts and stops."""

    def __init__(self, child, address):
        self.child, self.address, self.process = child, address, None

    async def start(self):
        self.process = await self.child.spawn()
        await eventually(self._ready, seconds=90)

    def signal(self, number):
        with suppress(ProcessLookupError):
            self.process.send_signal(number)

    async def kill(self):
        self.signal(signal.SIGKILL)
        await self.process.wait()

    async def restart_if_stuck(self):
        """As the supervisor would."""
        for _ in range(PROBES_FAILED):
            if self.process.returncode is None and (not self.child.probe or await self.child.probe()):
                return
        await self.kill()
        await self.start()

    def wipe(self):
        for path in self.child.disk.iterdir() if self.child.disk else ():
            shutil.rmtree(path) if path.is_dir() else path.unlink()

    async def _ready(self):
        assert self.process.returncode is None, f"{self.child.name} did not start; see {self.child.output}"
        with suppress(OSError, httpx.HTTPError):
            _, writer = await asyncio.open_connection(*self.address.split(":"))
            writer.close()
            if not self.child.ops:
                return True
            async with httpx.AsyncClient(trust_env=False, verify=False, timeout=30) as http:
                return (await http.get(f"{self.child.ops}/readyz")).is_success
        return False
