"""Joins services to adapters. Each is imported only where it runs, which a cluster's memory feels."""

import socket
from collections.abc import Coroutine, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from vampir_cli import web
from vampir_cli.games import registry
from vampir_cli.settings import Settings
from vampir_common.contracts.http import ServiceName
from vampir_common.ports import Ports
from vampir_common.shell import logs
from vampir_common.shell.clock_sync import synchronised
from vampir_common.shell.health import health_app
from vampir_common.shell.vitals import keep_vitals

WORKERS: list[ServiceName] = ["engine", "timer", "scoreboard", "story", "arena", "community"]


async def all_in_one(data: Path, listener: socket.socket, settings: Settings) -> None:
    from vampir_common.adapters import laptop

    async with laptop.open_ports(data) as ports, synchronised(ports):
        await gateway(ports, listener, None, settings, beside=WORKERS)


async def workers(
    ports: Ports, names: Sequence[ServiceName], listener: socket.socket, settings: Settings
) -> None:
    if names == ["arena"]:
        for game in registry().ticking.values():
            game.load()  # Now, or the runs that it takes over would wait for it.
    services = [
        *(_logged_as(name, _work(name, ports, settings)) for name in names),
        keep_vitals(ports, names),
    ]
    await web.serve([(web.site(health_app(ports)), listener)], services)


async def gateway(
    ports: Ports,
    listener: socket.socket,
    ops: socket.socket | None,
    settings: Settings,
    *,
    beside: Sequence[ServiceName] = (),
    quiet: bool = False,
) -> None:

    from vampir_cli import banner
    from vampir_gateway import app, protocols
    from vampir_gateway.address import Address
    from vampir_gateway.rehearsals.runner import run_rehearsals
    from vampir_gateway.turnstile import Turnstile

    host, port = listener.getsockname()[:2]
    address = Address(host, port, settings.public_url)
    await address.recall(ports.store)
    key, secret = settings.turnstile_site_key, settings.turnstile_secret
    turnstile = Turnstile(ports.broker, key, secret, settings.turnstile_url) if key and secret else None
    gateway = app.new_gateway(ports, registry(), address, turnstile)
    site = web.site(app.gateway_app(gateway))
    protocols.serve_sockets(gateway.transports, site)
    sites = [(site, listener), *([(web.site(health_app(ports)), ops)] if ops else [])]
    services = [
        gateway.run(),
        run_rehearsals(gateway),
        *(_work(name, ports, settings) for name in beside),
        keep_vitals(ports, ["gateway", *beside]),
    ]
    await web.serve(sites, services, None if quiet else lambda: banner.announce(gateway))


async def _logged_as(name: ServiceName, work: Coroutine[Any, Any, None]) -> None:
    logs.SERVICE.set(name)
    await work


def _work(name: ServiceName, ports: Ports, settings: Settings) -> Coroutine[Any, Any, None]:
    if name == "engine":
        from vampir_engine import retention, service

        zone = ZoneInfo(settings.zone) if settings.zone else None
        return service.run(ports, registry(), retention.Calendar(zone, settings.ageing_speed))
    working: Coroutine[Any, Any, None] = import_module(f"vampir_{name}.service").run(ports, registry())
    return working
