"""What any long-running `vampir` process does for itself."""

import asyncio
import gc
import signal
import socket
import sys
import time
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from vampir_common.errors import Unavailable
from vampir_common.shell import logs

T = TypeVar("T")

BACKLOG = 8192
OPEN_FILES = 10_240
LULL = 3.0


def run(main: Coroutine[Any, Any, T]) -> T:
    if sys.platform == "win32":
        return asyncio.run(main)
    import uvloop

    allow_many_sockets()
    return uvloop.run(main)


@contextmanager
def running(service: str, log_level: str) -> Iterator[None]:
    """Sets up the log, and ends the process with a plain message if something it needs is not there."""
    logs.configure(service, log_level)
    try:
        yield
    except (Unavailable, OSError) as error:
        sys.exit(f"vampir: {error}")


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


async def collect_garbage() -> None:
    """Walking all of a full hall's objects holds every phone up, so it waits for a lull.

    The youngest are still collected often, since 5,000 of them take as long as a vote's confirmation.
    """
    gc.freeze()
    gc.set_threshold(700, 7_000, 1)
    while True:
        before = time.process_time()
        await asyncio.sleep(LULL)
        if gc.get_count()[1] >= 70 and time.process_time() - before < 0.05 * LULL:
            gc.collect()


def allow_many_sockets() -> None:
    """A macOS shell allows 256 open files, which one hall exceeds."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            most = OPEN_FILES if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
