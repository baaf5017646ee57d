"""On Windows, asyncio closes a listener for good when one accept fails, as when a phone hangs up at once.

See https://github.com/python/cpython/issues/93821.
"""

import asyncio
import socket
from typing import Any

RETRY_AFTER = 0.01


def retry_failed_accepts() -> None:
    """Does nothing on the event loops of other systems."""
    proactor = getattr(asyncio.get_running_loop(), "_proactor", None)
    if proactor is None:
        return
    accept_once = proactor.accept

    async def accept(listener: socket.socket) -> Any:
        while True:
            try:
                return await accept_once(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(RETRY_AFTER)

    proactor.accept = lambda listener: asyncio.create_task(accept(listener))
