"""The one thread that writes to the disk, so that a disk which stalls cannot stall the event loop."""

import asyncio
from collections.abc import Callable
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Generic, TypeVar

T = TypeVar("T")


class WriterThread(Generic[T]):
    """It does one job at a time. A job returns its error, and never raises it."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._results: SimpleQueue[T] = SimpleQueue()
        self._thread = Thread(target=self._work, name="sqlite", daemon=True)
        self._thread.start()

    def start(self, job: Callable[[], T]) -> None:
        self._jobs.put(lambda: self._results.put(job()))

    def result_within(self, seconds: float) -> T | None:
        """Blocks. For a quick job that costs less than a turn of the loop and a fight for the GIL."""
        try:
            return self._results.get(timeout=seconds)
        except Empty:
            return None

    def when_done(self, then: Callable[[T], None]) -> None:
        loop = asyncio.get_running_loop()
        self._jobs.put(lambda: loop.call_soon_threadsafe(then, self._results.get()))

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            job()
