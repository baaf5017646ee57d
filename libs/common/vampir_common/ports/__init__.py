"""All that a service may know of the others. One contract suite holds both sets of adapters to it."""

from dataclasses import dataclass

from vampir_common.ports.blobs import Blobs
from vampir_common.ports.broker import Broker
from vampir_common.ports.store import Store


@dataclass(frozen=True)
class Ports:
    broker: Broker
    store: Store
    blobs: Blobs

    async def ready(self) -> bool:
        return await self.broker.ready() and await self.store.ready()
