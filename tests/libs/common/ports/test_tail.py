"""In a cluster, a follower hears of commits by announcements, and must not depend on them."""

import asyncio
from contextlib import aclosing

import nats
import pytest

from vampir_common.adapters import cluster
from vampir_common.contracts.bus import partition_of


@pytest.mark.parametrize("announced_later", [False, True])
async def test_a_commit_whose_writer_died_before_announcing_it_comes_in_its_turn(
    broker_urls, unique, announced_later
):
    async with cluster.open_ports(*broker_urls) as ports, await nats.connect(broker_urls[0]) as writer:
        broker, wanted, partition = ports.broker, {unique}, partition_of(unique)
        first = await broker.append(unique, b"first", wanted, 0)
        async with aclosing(broker.follow(partition, first - 1, wanted)) as entries, asyncio.timeout(20):
            assert (await anext(entries)).payload == b"first"
            subject = f"journal.{partition}.{unique}"
            silent = await writer.jetstream().publish(subject, b"silent", headers={"Kinds": unique})
            if announced_later:
                await broker.append(unique, b"later", wanted, silent.seq)
            assert (await anext(entries)).payload == b"silent"
            if not announced_later:
                await broker.append(unique, b"later", wanted, silent.seq)
            later = await anext(entries)
            assert (later.room, later.kinds, later.payload) == (unique, wanted, b"later")


async def test_a_follower_passes_over_a_commit_that_was_erased_before_it_asked(broker_urls, unique):
    async with cluster.open_ports(*broker_urls) as ports:
        broker, wanted = ports.broker, {unique}
        position = await broker.append(unique, b"first", wanted, 0)
        async with aclosing(broker.follow(partition_of(unique), position - 1, wanted)) as entries:
            await anext(entries)
            for payload in (b"erased", b"last"):
                position = await broker.append(unique, payload, wanted, position)
            await broker.erase(unique, before=position)
            assert (await anext(entries)).payload == b"last"
