"""Keeps a NATS replica whose write has failed from coming back with a commit missing.

NATS counts such a commit as refused, and stores every later one a place early. Were it then to lead, the
others would copy that. So its store is set aside, and it starts empty once the other two can do without it.
"""

import asyncio
import json
import shutil
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from vampir_cli.programs import TIMEOUT
from vampir_cli.supervision import PROBE_EVERY
from vampir_common.shell.logs import log

STORE, DAMAGED = "jetstream", "damaged"


@dataclass(frozen=True)
class NatsReplica:
    folder: Path
    monitor: str
    others: list[str]
    """Their monitors."""

    async def probe(self) -> bool:
        """Of this server alone: an election is no reason to end it."""
        state = await _state(self.monitor)
        if state.get("disabled") and not (self.folder / DAMAGED).exists():
            (self.folder / STORE).rename(self.folder / DAMAGED)
        return bool(state) and not state.get("disabled")

    async def before_start(self) -> None:
        if not (self.folder / DAMAGED).exists():
            return
        log.error("replica_damaged", folder=str(self.folder))
        while not await self._others_have_a_leader():  # noqa: ASYNC110
            await asyncio.sleep(PROBE_EVERY)
        for name in (STORE, DAMAGED):
            await asyncio.to_thread(shutil.rmtree, self.folder / name, ignore_errors=True)

    async def _others_have_a_leader(self) -> bool:
        """For every stream. Until then an empty server's vote could elect the one that is behind."""
        first, second = [_leaders(await _state(other)) for other in self.others]
        return (
            bool(first) and first == second and all(one and one != self.folder.name for one in first.values())
        )


def _leaders(state: dict[str, Any]) -> dict[str, str | None]:
    return {
        stream["name"]: stream.get("cluster", {}).get("leader")
        for account in state.get("account_details", [])
        for stream in account.get("stream_detail", [])
    }


async def _state(monitor: str) -> dict[str, Any]:
    """Empty if there is no answer, which a stream that hangs holds up."""
    with suppress(OSError, ValueError):
        async with asyncio.timeout(TIMEOUT):
            # No HTTP library, to keep the supervisor small.
            reader, writer = await asyncio.open_connection(*monitor.split(":"))
            with closing(writer):
                writer.write(b"GET /jsz?streams=true HTTP/1.0\r\n\r\n")
                return dict(json.loads((await reader.read()).partition(b"\r\n\r\n")[2]))
    return {}
