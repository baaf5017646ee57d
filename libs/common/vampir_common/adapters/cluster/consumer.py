"""Reads the journal's stream in order, through a consumer that lasts only as long as it is read."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing, suppress

import nats.errors
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.js import JetStreamContext, api

from vampir_common.adapters.cluster.cancelling import heeding_cancellation
from vampir_common.errors import Unavailable
from vampir_common.ports.broker import Entry

STREAM = "JOURNAL"
KINDS = "Kinds"
"""The header that lists a commit's kinds of event."""

LARGEST_PAGE = 256
TIMEOUT = 2.0
CHECK_EVERY = 5.0


async def entries(client: Client, subject: str, after: int, last: int) -> AsyncGenerator[Entry, None]:
    """Those after one position, at least through another that is known to be stored."""
    async with aclosing(_pages(client, subject, after)) as pages:
        while after < last:
            async with asyncio.timeout(TIMEOUT):
                page = await anext(pages)
            for one in page:
                yield one
            after = page[-1].position


async def _pages(client: Client, subject: str, after: int) -> AsyncGenerator[list[Entry], None]:
    name = secrets.token_hex(12)
    config = api.ConsumerConfig(
        name=name,
        filter_subject=subject,
        deliver_policy=api.DeliverPolicy.BY_START_SEQUENCE,
        opt_start_seq=after + 1,
        ack_policy=api.AckPolicy.NONE,
        inactive_threshold=10,
        mem_storage=True,
    )
    connection, received = client.stats["reconnects"], 0
    jetstream = client.jetstream(timeout=TIMEOUT)
    with heeding_cancellation():
        await jetstream.add_consumer(STREAM, config)
        consumer = await jetstream.pull_subscribe_bind(name, STREAM)
    try:
        while client.is_connected and client.stats["reconnects"] == connection:
            with heeding_cancellation():
                page = await _next_page(consumer, received)
            received += len(page)
            if page:
                yield [
                    entry(one.metadata.sequence.stream, one.subject, one.headers, one.data) for one in page
                ]
        raise Unavailable("NATS went away, and may have forgotten the consumer.")
    except GeneratorExit:
        # Left to expire, those of a backup would add up to the server's limit on consumers.
        with suppress(nats.errors.Error, TimeoutError), heeding_cancellation():
            await jetstream.delete_consumer(STREAM, name)
        raise
    finally:
        with suppress(nats.errors.Error):
            await consumer.unsubscribe()


async def _next_page(consumer: JetStreamContext.PullSubscription, received: int) -> list[Msg]:
    try:
        page = await consumer.fetch(1, timeout=CHECK_EVERY)
    except TimeoutError:
        # Silence may also be a consumer that is gone, or a message that was lost.
        delivered = (await consumer.consumer_info()).delivered
        page, sent = [], delivered.consumer_seq if delivered else received
    else:
        if behind := page[0].metadata.num_pending:
            page += await consumer.fetch(min(behind, LARGEST_PAGE), timeout=TIMEOUT)
        sent = page[-1].metadata.sequence.consumer
    if sent != received + len(page):
        raise Unavailable("A commit went missing on its way.")
    return page


def entry(position: int, subject: str, headers: Mapping[str, str] | None, payload: bytes) -> Entry:
    return Entry(
        position, subject.rpartition(".")[2], frozenset((headers or {}).get(KINDS, "").split()), payload
    )
