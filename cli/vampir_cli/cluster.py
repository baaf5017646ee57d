"""Runs every service as a process of its own on this machine."""

import asyncio
import socket
import sys
from contextlib import AsyncExitStack, aclosing, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx

from vampir_cli import banner, brokers, web, wiring
from vampir_cli.supervision import Child, Supervisor
from vampir_common.adapters import cluster
from vampir_common.ports.errors import Unavailable
from vampir_gateway.app import new_gateway

READY_WITHIN = 60


@dataclass(frozen=True)
class Plan:
    data: Path
    gateways: int
    engines: int
    nats_url: str | None
    redis_url: str | None
    public_url: str | None
    log_level: str


async def run(plan: Plan, listener: socket.socket) -> None:
    stop = web.stop_signal()
    async with AsyncExitStack() as running:
        starting = asyncio.create_task(_start(plan, listener, running))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait([starting, stopping], return_when=asyncio.FIRST_COMPLETED)
        starting.cancel()
        with suppress(asyncio.CancelledError):
            await starting
        await stopping


async def _start(plan: Plan, listener: socket.socket, running: AsyncExitStack) -> None:
    nats_url, redis_url = await running.enter_async_context(
        brokers.running(plan.data, plan.nats_url, plan.redis_url)
    )
    services = await running.enter_async_context(aclosing(Supervisor()))
    settings = {"VAMPIR_NATS_URL": nats_url, "VAMPIR_REDIS_URL": redis_url}
    settings |= {"VAMPIR_LOG_LEVEL": plan.log_level, "VAMPIR_PUBLIC_URL": plan.public_url or ""}
    async with cluster.open_ports(nats_url, redis_url) as ports:
        ops_urls = []
        for name in (
            ["gateway"] * plan.gateways + ["engine"] * plan.engines + ["timer", "scoreboard", "story"]
        ):
            # The sockets are held here, so nobody is turned away while a service restarts.
            ops = running.enter_context(web.bind("127.0.0.1", 0))
            sockets = [one.fileno() for one in ([listener, ops] if name == "gateway" else [ops])]
            command = [
                sys.executable,
                "-m",
                "vampir_cli",
                "service",
                name,
                *(f"--inherit={fd}" for fd in sockets),
            ]
            ops_urls.append(f"http://127.0.0.1:{ops.getsockname()[1]}")
            services.keep(Child(name, command, settings, sockets, ops=ops_urls[-1]))
        await _until_ready(ops_urls)
        await banner.announce(new_gateway(ports, wiring.address_of(listener, plan.public_url)))


async def _until_ready(urls: list[str]) -> None:
    async with httpx.AsyncClient(trust_env=False, timeout=READY_WITHIN) as http:
        for url in urls:
            try:
                (await http.get(f"{url}/readyz")).raise_for_status()
            except httpx.HTTPError as error:
                raise Unavailable("A service did not become ready. Its log is above.") from error
