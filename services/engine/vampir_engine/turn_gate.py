"""Lets I/O run between long turns.

When many rooms change phase at once, the first one's commit and update would otherwise leave only after the
last one's turn, and the broker and the gateways would stand idle until then.
"""

import asyncio

LONG_TURN = 0.001
LOOP_ITERATIONS = 8
"""Enough for a commit's acknowledgement to be read and its update to be written. They wait for nothing."""


class TurnGate:
    """One for a process, since its partitions share an event loop."""

    def __init__(self) -> None:
        self._open = asyncio.Event()
        self._open.set()

    async def wait(self) -> None:
        while not self._open.is_set():
            await self._open.wait()

    def passed(self, seconds: float) -> None:
        """Notes how long a turn took."""
        if seconds > LONG_TURN:
            self._open.clear()
            self._open_after(LOOP_ITERATIONS)

    def _open_after(self, iterations: int) -> None:
        if iterations:
            asyncio.get_running_loop().call_soon(self._open_after, iterations - 1)
        else:
            self._open.set()
