"""How a process is doing, for its metrics and for the admin page."""

import asyncio
import os
import socket
import time
from collections import deque
from collections.abc import Collection

from prometheus_client import REGISTRY, Histogram

from vampir_common.contracts.bus import VITALS_REQUEST, vitals_replies
from vampir_common.contracts.http import ServiceName, Vitals
from vampir_common.ports import Ports
from vampir_common.shell.clock import now

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)
"""The buckets of every histogram of time."""
SAMPLE_EVERY = 0.25
SAMPLES_KEPT = 240

LOOP_LAG = Histogram(
    "vampir_event_loop_lag_seconds", "How late the event loop woke a sleeper", buckets=SECONDS
)


async def keep_vitals(ports: Ports, services: Collection[ServiceName]) -> None:
    """Measures the event loop's lag, and reports the vitals of each service in the process when asked."""
    started_at, process = now(), f"{socket.gethostname()}:{os.getpid()}"
    lags: deque[float] = deque([0], maxlen=SAMPLES_KEPT)

    async def report(request_id: str) -> None:
        common = {"process": process, "started_at": started_at, "ready": await ports.ready()}
        for service in services:
            figures = {"service": service, "loop_lag": round(1000 * max(lags)), **_figures(service)}
            ports.broker.publish(vitals_replies(request_id), Vitals.model_validate(common | figures))

    async with (
        asyncio.TaskGroup() as reports,
        ports.broker.listen(VITALS_REQUEST, lambda request_id: reports.create_task(report(request_id))),
    ):
        while True:
            due = time.monotonic() + SAMPLE_EVERY
            await asyncio.sleep(SAMPLE_EVERY)
            lags.append(max(0, time.monotonic() - due))
            LOOP_LAG.observe(lags[-1])


def _figures(service: ServiceName) -> dict[str, float | None]:
    if service == "gateway":
        return {"sockets": REGISTRY.get_sample_value("vampir_sockets")}
    if service == "community":
        return {}
    return {
        "partitions": REGISTRY.get_sample_value("vampir_partitions_held", {"service": service}) or 0,
        "rooms": REGISTRY.get_sample_value("vampir_rooms") if service == "engine" else None,
        "runs": REGISTRY.get_sample_value("vampir_runs") if service == "arena" else None,
    }
