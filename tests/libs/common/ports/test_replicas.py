"""Three real servers each of NATS, Redis and Sentinel."""

import asyncio
import signal
from contextlib import aclosing, suppress
from functools import partial

import nats
import pytest

from tests.chaos.broker_nodes import ReplicatedBrokers
from tests.chaos.scribes import Scribes, surely
from tests.waiting import eventually
from vampir_common.adapters import cluster
from vampir_common.adapters.cluster.addresses import urls_in
from vampir_common.adapters.cluster.broker import NatsBroker
from vampir_common.adapters.cluster.sentinels import Opinion, agreed
from vampir_common.adapters.cluster.store import RedisStore
from vampir_common.errors import Fenced, Unavailable

pytestmark = pytest.mark.timeout(300)


@pytest.fixture
async def brokers(tmp_path):
    brokers = ReplicatedBrokers(tmp_path)
    nodes = [node for nodes in brokers.nodes.values() for node in nodes]
    try:
        await asyncio.gather(*(node.start() for node in nodes))
        yield brokers
    finally:
        await asyncio.gather(*(node.kill() for node in nodes if node.process))


async def test_losing_the_leader_of_nats_and_the_master_of_redis_loses_nothing_acknowledged(brokers):
    async with cluster.open_ports(*brokers.urls) as ports:
        scribes, commits = Scribes(ports.store), {}

        async def keep_appending():
            last = 0
            while not scribes.hurrying:
                payload = str(len(commits)).encode()
                try:
                    last = await ports.broker.append("room", payload, {"kind"}, last)
                    commits[last] = payload
                except (Unavailable, Fenced):
                    stored = await surely(partial(ports.broker.read, "room"))
                    last = stored[-1].position if stored else 0
                await asyncio.sleep(0.02)

        async def both_go_on():
            written, appended = scribes.written, len(commits)
            await eventually(lambda: scribes.written > written + 5 and len(commits) > appended + 5, 120)

        await surely(partial(ports.blobs.put, ("pictures", "one"), b"picture"))
        await brokers.settle()
        async with asyncio.TaskGroup() as writers:
            writers.create_task(scribes.keep_writing())
            writers.create_task(keep_appending())
            await both_go_on()
            # Silenced rather than killed, since a lost machine closes no connection.
            for name in ("nats", "redis"):
                brokers.nodes[name][await brokers.leader(name)].signal(signal.SIGSTOP)
            await both_go_on()
            scribes.hurrying = True

        stored = {one.position: one.payload for one in await surely(partial(ports.broker.read, "room"))}
        assert await surely(partial(ports.blobs.get, ("pictures", "one"))) == b"picture"
        with pytest.raises(Fenced):
            await surely(partial(ports.broker.append, "room", b"stale", {"kind"}, min(commits)))
    assert scribes.lost == []
    assert commits.items() <= stored.items()


async def test_streams_of_one_replica_are_raised_and_a_silent_responder_is_passed_over(brokers):
    listed = brokers.urls[0]
    async with await nats.connect(urls_in(listed, ("nats",), "")) as client:
        jetstream = client.jetstream(timeout=1)

        async def created(name, subject):
            with suppress(nats.errors.Error):
                return await jetstream.add_stream(name=name, subjects=[subject])

        for stream in (("JOURNAL", "journal.>"), ("OBJ_blobs", "$O.blobs.>")):
            await eventually(partial(created, *stream), 90)
        await jetstream.publish("journal.0.old", b"kept", timeout=30)
        await client.subscribe("ask.echo", "responders")

        async def echo(payload):
            return payload

        async with aclosing(NatsBroker()) as broker:
            await broker.connect(listed)

            async def raised(name):
                with suppress(nats.errors.Error):
                    info = await jetstream.stream_info(name)
                    return [peer.current for peer in info.cluster.replicas or []] == [True, True] and info

            await eventually(partial(raised, "OBJ_blobs"), 90)
            assert (await eventually(partial(raised, "JOURNAL"), 90)).state.messages == 1
            async with broker.serve("ask.echo", echo):
                assert [await broker.request("ask.echo", b"?") for _ in range(20)] == [b"?"] * 20

    with pytest.raises(Unavailable, match="names a Sentinel"):
        async with aclosing(RedisStore(brokers.urls[1].partition(",")[0])) as store:
            await store.connect()


def test_a_bare_address_takes_the_password_of_the_url_before_it():
    assert urls_in("nats://a:b@one:1, two:2,nats://three:3,four:4", ("nats",), "") == [
        "nats://a:b@one:1",
        "nats://a:b@two:2",
        "nats://three:3",
        "nats://four:4",
    ]


@pytest.mark.parametrize("listed", ["", "nats://one:1,", "nats://one:port", "http://one:1"])
def test_a_list_that_is_mistyped_gets_advice(listed):
    with pytest.raises(Unavailable, match="advice"):
        urls_in(listed, ("nats",), "advice")


@pytest.mark.parametrize(
    ("third", "undisputed"),
    [
        (Opinion("master", 2, 2, up=False, replacing=False), True),
        (Opinion("earlier", 1, 2, up=False, replacing=True), True),
        (Opinion("master", 2, 2, up=True, replacing=True), False),
        (Opinion("later", 3, 2, up=True, replacing=False), False),
    ],
)
def test_one_sentinel_disputes_the_master_only_by_replacing_it(third, undisputed):
    master = agreed([third, *[Opinion("master", 2, 2, up=True, replacing=False)] * 2], majority=2)
    assert (master.address, master.undisputed) == ("master", undisputed)
