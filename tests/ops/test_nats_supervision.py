"""ops/nats/supervise, with the BusyBox programs that NATS's image has."""

import asyncio
import os
import shutil
import signal
from contextlib import suppress

import httpx
import nats
import pytest

from tests.disks import filled, needs_namespaces, on_small_disk
from tests.ops.compose import ROOT
from tests.ports import free_port
from tests.waiting import eventually


@needs_namespaces
async def test_nats_is_ended_once_the_disk_that_stopped_it_has_room(tmp_path, services):
    disk, port, monitoring = tmp_path / "data", free_port(), free_port()
    url = f"http://127.0.0.1:{monitoring}"
    for program in ("sh", "wget", "df", "awk", "grep", "sleep", "timeout"):
        (tmp_path / program).symlink_to(shutil.which("busybox"))
    assert services["nats"]["command"][:3] == ["sh", "/etc/nats/supervise", "/data"]
    command = [
        *("env", f"PATH={tmp_path}", "sh", ROOT / "ops/nats/supervise", disk, url),
        shutil.which("nats-server") or "/usr/sbin/nats-server",
        *("--addr=127.0.0.1", f"--port={port}", f"--http_port={monitoring}", "--js", f"--store_dir={disk}"),
    ]
    container = await asyncio.create_subprocess_exec(*on_small_disk(disk, command), start_new_session=True)
    try:
        client = await nats.connect(
            f"nats://127.0.0.1:{port}", reconnect_time_wait=0.2, max_reconnect_attempts=-1
        )
        journal = client.jetstream(timeout=2)
        await journal.add_stream(name="JOURNAL", subjects=["journal"])
        await journal.publish("journal", b"commit")

        async def probed():
            async with httpx.AsyncClient(trust_env=False) as http:
                requests = (await http.get(f"{url}/varz")).json()["http_req_stats"]
            return requests.get("/jsz", 0) > 1

        await eventually(probed)
        with filled(disk, container.pid), pytest.raises(nats.errors.Error):
            await journal.publish("journal", bytes(100_000))
        await client.close()
        await eventually(lambda: container.returncode, 60)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(container.pid, signal.SIGKILL)
