"""Work that takes many writes. One write notes it, and any copy finishes it, also after a kill."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from prometheus_client import Gauge

from vampir_common.errors import Unavailable
from vampir_common.ports.store import Store
from vampir_common.shell.logs import log

LOOK_EVERY = 1.0
REST_AFTER_A_BUG = 30.0

WAITING = Gauge("vampir_community_backlog", "Erasures and removals that are not finished", ["kind"])


async def work_off(store: Store, namespace: str, finish: Callable[[str, str], Awaitable[None]]) -> None:
    """`finish` is given an entry's name and value, and must bear repeating."""
    while True:
        with suppress(Unavailable):
            waiting = await store.get_all(namespace)
            WAITING.labels(namespace).set(len(waiting))
            for name, value in waiting.items():
                try:
                    await finish(name, value)
                    await store.put({(namespace, name): None})
                except Unavailable:
                    raise
                except Exception:  # It would end every start of the process, and a laptop's games with it.
                    log.exception("backlog_failed", kind=namespace, name=name)
                    await asyncio.sleep(REST_AFTER_A_BUG)
        await asyncio.sleep(LOOK_EVERY)
