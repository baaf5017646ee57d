"""Long work on files and banks. It is done in another process, since a thread would hold the games up."""

import asyncio
from collections.abc import Callable
from typing import Literal, TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary

from anyio import BrokenWorkerProcess, CapacityLimiter, fail_after, to_process

from vampir_common.errors import Unavailable

T = TypeVar("T")
Given = TypeVarTuple("Given")
Queue = Literal["files", "sets"]
"""Each does one job at a time. A quiz that is drawn on stage so never waits for a spreadsheet."""

TIMEOUT_SECONDS = 60
LONGEST_INLINE = 100_000
"""So much JSON is read in about a millisecond."""

_limiters = WeakKeyDictionary[asyncio.AbstractEventLoop, dict[Queue, CapacityLimiter]]()


async def in_worker(queue: Queue, job: Callable[[*Given], T], *given: *Given) -> T:
    """The job, its arguments and its result are pickled, so anything large should be text or bytes."""
    limiter = _limiters.setdefault(asyncio.get_running_loop(), {}).setdefault(queue, CapacityLimiter(1))
    try:
        with fail_after(TIMEOUT_SECONDS):
            return await to_process.run_sync(job, *given, cancellable=True, limiter=limiter)
    except (BrokenWorkerProcess, OSError) as error:
        raise Unavailable(f"The worker failed: {error!r}") from error


async def by_size(size: int, job: Callable[[*Given], T], *given: *Given) -> T:
    """For a job on a set's JSON of that length."""
    return job(*given) if size <= LONGEST_INLINE else await in_worker("sets", job, *given)
