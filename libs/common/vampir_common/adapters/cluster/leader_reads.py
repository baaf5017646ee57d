"""Reads a replicated journal from its leader, commit by commit.

A consumer would be placed on any server, even on one that was lost a minute ago, and only while the cluster
has a leader of its own besides the journal's.
"""

import asyncio
from collections.abc import AsyncGenerator
from itertools import pairwise

from nats.js import JetStreamContext

from vampir_common.adapters.cluster import consumer
from vampir_common.adapters.cluster.cancelling import heeding_cancellation
from vampir_common.ports.broker import Entry

WINDOW = 4096
"""Positions, whose commits are in memory at once."""
LANES = 8


async def entries(
    jetstream: JetStreamContext, subject: str, after: int, last: int
) -> AsyncGenerator[Entry, None]:
    """As `consumer.entries`. A server that lacks `last` raises `NotFoundError`, so no read is short."""

    async def following(position: int) -> Entry:
        with heeding_cancellation():
            found = await jetstream.get_msg(consumer.STREAM, position + 1, subject, next=True)
        return consumer.entry(found.seq or 0, found.subject or "", found.headers, found.data or b"")

    async def between(start: int, end: int) -> list[Entry]:
        found = []
        while start < end and (one := await following(start)).position <= end:
            found.append(one)
            start = one.position
        return found

    while after < last:
        yield (first := await following(after))
        after = max(first.position, min(last, first.position + WINDOW))
        marks = [first.position + (after - first.position) * lane // LANES for lane in range(LANES + 1)]
        for lane in await asyncio.gather(*(between(*span) for span in pairwise(marks))):
            for one in lane:
                yield one
