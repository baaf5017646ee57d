"""Runs every service as a process of its own on this machine, and restarts any that dies."""

import asyncio
import os
import socket
import sys
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import httpx
import structlog

from vampir_cli import banner, brokers, web, wiring
from vampir_common.adapters import cluster, laptop
from vampir_common.ports.errors import Unavailable
from vampir_gateway.app import new_gateway

RESTART_AFTER = 0.3
READY_WITHIN = 60
STOP_WITHIN = 5

log = structlog.get_logger()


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
    running.enter_context(laptop.claim(plan.data))
    keeping_brokers: list[asyncio.Task[None]] = []
    keeping_services: list[asyncio.Task[None]] = []
    running.push_async_callback(_stop, keeping_brokers)
    running.push_async_callback(_stop, keeping_services)

    urls = {"nats": plan.nats_url or "", "redis": plan.redis_url or ""}
    makers = {"nats": brokers.nats_server, "redis": brokers.redis_server}
    for name, local in {name: make(plan.data) for name, make in makers.items() if not urls[name]}.items():
        urls[name] = local.url
        output = (plan.data / f"{name}.log").open("ab")
        keeping_brokers.append(asyncio.create_task(_keep(name, local.command, output=output)))

    async with cluster.open_ports(urls["nats"], urls["redis"]) as ports:
        settings = {"VAMPIR_NATS_URL": urls["nats"], "VAMPIR_REDIS_URL": urls["redis"]}
        settings |= {"VAMPIR_LOG_LEVEL": plan.log_level, "VAMPIR_PUBLIC_URL": plan.public_url or ""}
        ops_urls = []
        for name in (
            ["gateway"] * plan.gateways + ["engine"] * plan.engines + ["timer", "scoreboard", "story"]
        ):
            # The sockets are held here, so nobody is turned away while a service restarts.
            ops = running.enter_context(web.bind("127.0.0.1", 0))
            sockets = [str(one.fileno()) for one in ([listener, ops] if name == "gateway" else [ops])]
            command = [
                sys.executable,
                "-m",
                "vampir_cli",
                "service",
                name,
                *(f"--inherit={fd}" for fd in sockets),
            ]
            ops_urls.append(f"http://127.0.0.1:{ops.getsockname()[1]}")
            keeping = _keep(
                name, command, settings=settings, inherited=list(map(int, sockets)), ops=ops_urls[-1]
            )
            keeping_services.append(asyncio.create_task(keeping))
        await _until_ready(ops_urls)
        await banner.announce(new_gateway(ports, wiring.address_of(listener, plan.public_url)))


async def _keep(
    name: str,
    command: list[str],
    *,
    settings: dict[str, str] | None = None,
    inherited: Sequence[int] = (),
    output: IO[bytes] | None = None,
    ops: str | None = None,
) -> None:
    while True:
        process = await asyncio.create_subprocess_exec(
            *command, env=os.environ | (settings or {}), pass_fds=inherited, stdout=output, stderr=output
        )
        log.info("process_started", name=name, pid=process.pid, ops=ops)
        try:
            log.warning("process_died", name=name, pid=process.pid, status=await process.wait())
        except asyncio.CancelledError:
            with suppress(ProcessLookupError):
                process.terminate()
                with suppress(TimeoutError):
                    await asyncio.wait_for(process.wait(), STOP_WITHIN)
                process.kill()
            raise
        await asyncio.sleep(RESTART_AFTER)


async def _stop(tasks: list[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def _until_ready(urls: list[str]) -> None:
    async with httpx.AsyncClient(trust_env=False, timeout=READY_WITHIN) as http:
        for url in urls:
            try:
                (await http.get(f"{url}/readyz")).raise_for_status()
            except httpx.HTTPError as error:
                raise Unavailable("A service did not become ready. Its log is above.") from error
