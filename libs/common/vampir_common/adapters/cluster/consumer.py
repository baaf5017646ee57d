"""Reads the journal's stream in order, through a consumer that the server forgets when it is left."""

from collections.abc import AsyncGenerator
from contextlib import suppress

import nats.errors
from nats.js import JetStreamContext, api

from vampir_common.errors import Unavailable
from vampir_common.ports.broker import Entry

STREAM = "JOURNAL"
KINDS = "Kinds"
"""The header that lists a commit's kinds of event."""

LARGEST_PAGE = 256
CHECK_EVERY = 5.0


async def pages(jetstream: JetStreamContext, subject: str, after: int) -> AsyncGenerator[list[Entry], None]:
    """Waits for one commit, then takes those behind it. The longer its reader rests, the cheaper each is."""
    config = api.ConsumerConfig(
        deliver_policy=api.DeliverPolicy.BY_START_SEQUENCE,
        opt_start_seq=after + 1,
        ack_policy=api.AckPolicy.NONE,
        inactive_threshold=10,
        mem_storage=True,
    )
    consumer = await jetstream.pull_subscribe(subject, stream=STREAM, config=config)
    received = 0
    try:
        while True:
            try:
                page = await consumer.fetch(1, timeout=CHECK_EVERY)
            except TimeoutError:
                # Silence may also be a consumer that is gone, or a message that was lost.
                delivered = (await consumer.consumer_info()).delivered
                if delivered and delivered.consumer_seq != received:
                    raise Unavailable("A commit went missing on its way.") from None
                continue
            if behind := page[0].metadata.num_pending:
                page += await consumer.fetch(min(behind, LARGEST_PAGE), timeout=CHECK_EVERY)
            received += len(page)
            if page[-1].metadata.sequence.consumer != received:
                raise Unavailable("A commit went missing on its way.")
            yield [
                Entry(
                    position=message.metadata.sequence.stream,
                    room=message.subject.rpartition(".")[2],
                    kinds=frozenset((message.headers or {}).get(KINDS, "").split()),
                    payload=message.data,
                )
                for message in page
            ]
    finally:
        with suppress(nats.errors.Error):
            await consumer.unsubscribe()
