"""Long computations. They are done in another process, since a thread would hold the games up."""

import asyncio
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary

from anyio import BrokenWorkerProcess, CapacityLimiter, fail_after, to_process

from vampir_common.errors import Unavailable

T = TypeVar("T")
Given = TypeVarTuple("Given")

TIMEOUT_SECONDS = 60

_limiters = WeakKeyDictionary[asyncio.AbstractEventLoop, dict[str, CapacityLimiter]]()


async def in_worker(queue: str, job: Callable[[*Given], T], *given: *Given) -> T:
    """Each queue does one job at a time, so that a quiz drawn on stage never waits for a spreadsheet.

    The job, its arguments and its result are pickled, so anything large should be text or bytes.
    """
    limiter = _limiters.setdefault(asyncio.get_running_loop(), {}).setdefault(queue, CapacityLimiter(1))
    try:
        with fail_after(TIMEOUT_SECONDS):
            return await to_process.run_sync(job, *given, cancellable=True, limiter=limiter)
    except (BrokenWorkerProcess, OSError, TimeoutError) as error:
        raise Unavailable(f"The worker failed: {error!r}") from error
