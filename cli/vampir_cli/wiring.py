"""Joins services to adapters: all in one process, or one to a process."""

import socket
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

from vampir_cli import banner, web
from vampir_common.adapters import laptop
from vampir_common.contracts.http import ServiceName
from vampir_common.ports import Ports
from vampir_common.shell.health import health_app
from vampir_common.shell.vitals import keep_vitals
from vampir_engine import service as engine
from vampir_gateway.address import Address
from vampir_gateway.app import gateway_app, new_gateway
from vampir_scoreboard import service as scoreboard
from vampir_story import service as story
from vampir_timer import service as timer

WORKERS: dict[ServiceName, Callable[[Ports], Coroutine[Any, Any, None]]] = {
    "engine": engine.run,
    "timer": timer.run,
    "scoreboard": scoreboard.run,
    "story": story.run,
}


def address_of(listener: socket.socket, public_url: str | None) -> Address:
    host, port = listener.getsockname()[:2]
    return Address(host, port, public_url)


async def all_in_one(data: Path, listener: socket.socket, public_url: str | None) -> None:
    async with laptop.open_ports(data) as ports:
        gateway = new_gateway(ports, address_of(listener, public_url))
        services = [
            gateway.run(),
            *(run(ports) for run in WORKERS.values()),
            keep_vitals(ports, ["gateway", *WORKERS]),
        ]
        site = web.site(gateway_app(gateway), gateway.lines)
        await web.serve([(site, listener)], services, lambda: banner.announce(gateway))


async def one_worker(ports: Ports, name: ServiceName, listener: socket.socket) -> None:
    await web.serve(
        [(web.site(health_app(ports)), listener)], [WORKERS[name](ports), keep_vitals(ports, [name])]
    )


async def one_gateway(
    ports: Ports, listener: socket.socket, ops: socket.socket | None, public_url: str | None, *, quiet: bool
) -> None:
    gateway = new_gateway(ports, address_of(listener, public_url))
    sites = [(web.site(gateway_app(gateway), gateway.lines), listener)]
    if ops:
        sites.append((web.site(health_app(ports)), ops))
    services = [gateway.run(), keep_vitals(ports, ["gateway"])]
    await web.serve(sites, services, None if quiet else lambda: banner.announce(gateway))
