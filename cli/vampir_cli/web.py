"""Runs an HTTP app, with services beside it, until the process is told to stop."""

import asyncio
import socket
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

import uvicorn
from starlette.applications import Starlette

from vampir_cli import proactor, process


class Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # The process has one handler, for all its servers and services.


async def serve(
    sites: list[tuple[uvicorn.Config, socket.socket]],
    services: list[Coroutine[Any, Any, None]],
    announce: Callable[[], Coroutine[Any, Any, None]] | None = None,
) -> None:
    stop = process.stop_signal()
    proactor.retry_failed_accepts()
    servers = {Server(config): listener for config, listener in sites}
    async with asyncio.TaskGroup() as tasks:
        working = [tasks.create_task(service) for service in [*services, process.collect_garbage()]]
        for server, listener in servers.items():
            tasks.create_task(server.serve([listener]))
        if announce:
            await announce()
        await stop.wait()
        for server in servers:
            server.should_exit = True
        for task in working:
            task.cancel()


def site(app: Starlette) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        ws="none",
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        backlog=process.BACKLOG,
        timeout_graceful_shutdown=2,
    )
