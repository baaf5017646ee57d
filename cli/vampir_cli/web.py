"""Runs an HTTP app, with services beside it, until the process is told to stop."""

import asyncio
import gc
import signal
import socket
import sys
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import uvicorn
from fastapi import FastAPI

from vampir_common.ports.errors import Unavailable
from vampir_gateway import protocols
from vampir_gateway.lines import Lines

T = TypeVar("T")

BACKLOG = 8192
LULL = 3.0
OPEN_FILES = 10_240


class Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # The process has one handler, for all its servers and services.


def run(main: Coroutine[Any, Any, T]) -> T:
    allow_many_sockets()
    with asyncio.Runner(loop_factory=uvicorn.Config("").get_loop_factory()) as runner:
        return runner.run(main)


def bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        raise Unavailable(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port.") from None


def stop_signal() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def serve(
    sites: list[tuple[uvicorn.Config, socket.socket]],
    services: list[Coroutine[Any, Any, None]],
    announce: Callable[[], Coroutine[Any, Any, None]] | None = None,
) -> None:
    stop = stop_signal()
    servers = {Server(config): listener for config, listener in sites}
    async with asyncio.TaskGroup() as tasks:
        working = [tasks.create_task(service) for service in [*services, _collect_garbage()]]
        for server, listener in servers.items():
            tasks.create_task(server.serve([listener]))
        if announce:
            await announce()
        await stop.wait()
        for server in servers:
            server.should_exit = True
        for task in working:
            task.cancel()


def site(app: FastAPI, lines: Lines | None = None) -> uvicorn.Config:
    config = uvicorn.Config(
        app,
        http=protocols.BoundedHttp,
        ws="none",
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        backlog=BACKLOG,
        timeout_graceful_shutdown=2,
    )
    if lines:
        protocols.serve_sockets(lines, config)
    return config


async def _collect_garbage() -> None:
    """Walking all of a full hall's objects holds every phone up, so it waits for a lull."""
    gc.freeze()
    gc.set_threshold(5_000, 1_000, 1)
    while True:
        before = time.process_time()
        await asyncio.sleep(LULL)
        if gc.get_count()[1] >= 10 and time.process_time() - before < 0.05 * LULL:
            gc.collect()


def allow_many_sockets() -> None:
    """A macOS shell allows 256 open files, which one hall exceeds."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            most = OPEN_FILES if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
