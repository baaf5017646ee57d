"""Runs the services in several processes on this machine."""

import asyncio
import json
import os
import socket
import sys
from contextlib import AsyncExitStack, aclosing, closing, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NoReturn

from vampir_cli import brokers, process
from vampir_cli.settings import Settings
from vampir_cli.supervision import Child, Supervisor
from vampir_common.errors import Unavailable

READY_WITHIN = 60
_PLAN = "VAMPIR_CLUSTER_PLAN"
LIGHT = ["timer", "scoreboard", "story", "community"]


@dataclass(frozen=True)
class Plan:
    data: Path
    gateways: int
    engines: int
    arenas: int | None
    """None leaves the arena with the light services."""
    apart: bool
    nats_url: str | None
    redis_url: str | None
    settings: Settings
    log_level: str
    replicas: int

    def workers(self) -> list[list[str]]:
        """The services of each process but the gateways."""
        light = LIGHT if self.arenas else [*LIGHT, "arena"]
        heavy = [["engine"]] * self.engines + [["arena"]] * (self.arenas or 0)
        return heavy + copies(self.replicas) * ([[name] for name in light] if self.apart else [light])


def copies(replicas: int) -> int:
    """Of each service. Where the brokers have spares, so do they."""
    return min(replicas, 2)


def become_supervisor(plan: Plan, listener: socket.socket) -> NoReturn:
    """Replaces this process with one that has not loaded the command line, at half the memory."""
    listener.set_inheritable(True)
    told = json.dumps(asdict(plan), default=str)  # It holds secrets, and anyone can read arguments.
    command = [sys.executable, "-m", __name__, str(listener.fileno())]
    os.execve(sys.executable, command, os.environ | {_PLAN: told})


def _supervise() -> None:
    told = json.loads(os.environ.pop(_PLAN))
    plan = Plan(**told | {"data": Path(told["data"]), "settings": Settings(**told["settings"])})
    listener = socket.socket(fileno=int(sys.argv[1]))
    listener.set_inheritable(False)
    with process.running("cluster", plan.log_level):
        process.run(run(plan, listener))


async def run(plan: Plan, listener: socket.socket) -> None:
    stop = process.stop_signal()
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
        brokers.running(plan.data, plan.nats_url, plan.redis_url, plan.replicas)
    )
    services = await running.enter_async_context(aclosing(Supervisor()))
    settings = {"VAMPIR_NATS_URL": nats_url, "VAMPIR_REDIS_URL": redis_url}
    settings |= {"VAMPIR_LOG_LEVEL": plan.log_level} | plan.settings.environment()

    def start(names: list[str], *options: str) -> tuple[str, int]:
        # The sockets are held here, so nobody is turned away while a service restarts.
        ops = running.enter_context(process.bind("127.0.0.1", 0))
        sockets = [one.fileno() for one in ([listener, ops] if "gateway" in names else [ops])]
        command = [
            sys.executable,
            "-m",
            "vampir_cli",
            "service",
            *names,
            *(f"--inherit={fd}" for fd in sockets),
        ]
        url = f"http://127.0.0.1:{ops.getsockname()[1]}"
        services.keep(Child("+".join(names), [*command, *options], settings, sockets, ops=url))
        return "127.0.0.1", int(ops.getsockname()[1])

    others = [["gateway"]] * (plan.gateways - 1) + plan.workers()
    try:
        async with asyncio.timeout(READY_WITHIN):
            await asyncio.gather(*(_answers(start(names, "--quiet")) for names in others))
    except TimeoutError:
        raise Unavailable("A service did not start. Its log is above.") from None
    start(["gateway"])  # Last, since it tells the host that all is running.


async def _answers(ops: tuple[str, int]) -> None:
    """A service serves only once it has reached both brokers."""
    reader, writer = await asyncio.open_connection(*ops)
    with closing(writer):
        writer.write(b"GET /healthz HTTP/1.0\r\n\r\n")
        await reader.readline()


if __name__ == "__main__":
    _supervise()
