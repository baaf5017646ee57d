"""Joins services to adapters: all in one process, or one to a process."""

import socket
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

from vampir_cli import banner, web
from vampir_common.adapters import laptop
from vampir_common.ports import Ports
from vampir_common.shell.health import health_app
from vampir_engine import service as engine
from vampir_gateway.address import Address
from vampir_gateway.app import gateway_app, new_gateway
from vampir_scoreboard import service as scoreboard
from vampir_story import service as story
from vampir_timer import service as timer

WORKERS: dict[str, Callable[[Ports], Coroutine[Any, Any, None]]] = {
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
        services = [run(ports) for run in WORKERS.values()]
        await web.serve([(gateway_app(ports, gateway), listener)], services, lambda: banner.announce(gateway))


async def one_worker(ports: Ports, name: str, listener: socket.socket) -> None:
    await web.serve([(health_app(ports), listener)], [WORKERS[name](ports)])


async def one_gateway(
    ports: Ports, listener: socket.socket, ops: socket.socket | None, public_url: str | None, *, quiet: bool
) -> None:
    gateway = new_gateway(ports, address_of(listener, public_url))
    sites = [(gateway_app(ports, gateway), listener), *([(health_app(ports), ops)] if ops else [])]
    await web.serve(sites, [], None if quiet else lambda: banner.announce(gateway))
