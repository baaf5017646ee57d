"""A `vampir` process of one's own, on loopback."""

import asyncio
import re
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from vampir_common.errors import Unavailable


@dataclass(frozen=True)
class OwnServer:
    process: asyncio.subprocess.Process
    banner: str

    @property
    def url(self) -> str:
        return str(re.findall(r"running at (\S+)", self.banner)[0])

    @property
    def founding_link(self) -> str:
        return str(re.findall(r"\S+#invite=\S+", self.banner)[0])


@asynccontextmanager
async def own_server(
    arguments: Sequence[str],
    data: Path,
    port: int = 0,
    log: IO[bytes] | None = None,
    program: str = "vampir_cli",
) -> AsyncIterator[OwnServer]:
    command = ["-m", program, *arguments, "--host=127.0.0.1", f"--port={port}", f"--data={data}"]
    process = await asyncio.create_subprocess_exec(
        sys.executable, *command, stdout=asyncio.subprocess.PIPE, stderr=log
    )
    assert process.stdout
    try:
        try:
            banner = await process.stdout.readuntil(b"Ctrl+C")
        except asyncio.IncompleteReadError:
            raise Unavailable("The server did not start.") from None
        yield OwnServer(process, banner.decode())
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()
