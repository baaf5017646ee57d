"""Each service in its own process, with NATS JetStream and Redis between them."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

from vampir_common.adapters.cluster.blobs import NatsBlobs
from vampir_common.adapters.cluster.broker import NatsBroker
from vampir_common.adapters.cluster.store import RedisStore
from vampir_common.ports import Ports


@asynccontextmanager
async def open_ports(nats_url: str, redis_url: str) -> AsyncIterator[Ports]:
    async with aclosing(NatsBroker()) as broker, aclosing(RedisStore(redis_url)) as store:
        await broker.connect(nats_url)
        await store.connect()
        yield Ports(broker, store, NatsBlobs(broker.jetstream))
