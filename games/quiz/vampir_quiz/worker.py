"""Jobs on a bank are done in a worker process, and those on a small set at once."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from vampir_common.shell.workers import in_worker as in_worker

T = TypeVar("T")
Given = TypeVarTuple("Given")

LONGEST_INLINE = 100_000
"""So much JSON is read in about a millisecond."""


async def by_size(size: int, job: Callable[[*Given], T], *given: *Given) -> T:
    """For a job on a set's JSON of that length."""
    return job(*given) if size <= LONGEST_INLINE else await in_worker("sets", job, *given)
