import asyncio
from collections.abc import Awaitable, Callable

from vampir_common.errors import Unavailable
from vampir_common.shell.logs import log


async def every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    """The work is whatever the store still holds, so a round that fails is made up for by the next."""
    while True:
        try:
            await work()
        except Unavailable as error:
            log.warning("work_put_off", error=str(error))
        except Exception:
            log.exception("work_failed")
        await asyncio.sleep(seconds)
