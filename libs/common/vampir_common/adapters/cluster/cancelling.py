import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def heeding_cancellation() -> Iterator[None]:
    """Both clients use `asyncio.wait_for`, which in Python 3.11 drops a cancel that comes with the result.

    A worker would then outlive its lease, and whoever stops it would wait for ever.
    """
    task = asyncio.current_task()
    assert task
    before = task.cancelling()
    yield
    if task.cancelling() > before:
        raise asyncio.CancelledError
