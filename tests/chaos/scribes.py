"""Writers straight to the store, on which accounts, posts and tokens all rest."""

import asyncio
from contextlib import suppress
from itertools import count

from vampir_common.errors import Unavailable

_NAMESPACE = "chaos:written"


async def surely(call):
    while True:
        with suppress(Unavailable):
            return await call()
        await asyncio.sleep(0.2)


class Scribes:
    """What was acknowledged, or was read once, must be found at once and at the end."""

    def __init__(self, store):
        self._store, self._acknowledged = store, set()
        self.hurrying, self.lost = False, []

    async def keep_writing(self):
        await asyncio.gather(self._write("a"), self._write("b"))
        missing = self._acknowledged - set(await surely(lambda: self._store.get_all(_NAMESPACE)))
        self.lost += [f"The store acknowledged {name}, and lacks it" for name in sorted(missing)]

    @property
    def written(self):
        return len(self._acknowledged)

    async def _write(self, scribe):
        for number in count():
            key = (_NAMESPACE, f"{scribe}{number}")
            await surely(lambda key=key: self._store.put({key: ""}, only_if={key: None}))
            self._acknowledged.add(key[1])
            if await surely(lambda key=key: self._store.get(key)) is None:
                self.lost.append(f"The store acknowledged {key[1]}, and then read nothing")
            if self.hurrying:
                return
            await asyncio.sleep(0.05)
