"""Long computations, cut up so that they never hold the event loop. On a laptop a hall shares it."""

import asyncio
import time
from collections.abc import Iterator

SLICE = 0.003


async def in_slices(work: Iterator[object]) -> None:
    while _slice(work):  # noqa: ASYNC110
        await asyncio.sleep(0)


class Slicer:
    """Has any number of computations take turns, so that together they get one slice a turn of the loop."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def finish(self, work: Iterator[object]) -> None:
        more = True
        while more:
            async with self._turn:
                more = _slice(work)
                await asyncio.sleep(0)


def _slice(work: Iterator[object]) -> bool:
    """False once the work is done."""
    until = time.perf_counter() + SLICE
    return any(time.perf_counter() >= until for _ in work)
