import asyncio
from contextlib import aclosing

import pytest

from tests.waiting import eventually
from vampir_common.contracts.bus import leases_changed, partition_of
from vampir_common.errors import Fenced, Unavailable


async def test_erasing_takes_a_rooms_earlier_commits_alone_and_keeps_its_fence(ports, unique):
    broker, other = ports.broker, f"{unique}-other"
    first = await broker.append(unique, b"a name", {"kind"}, 0)
    await broker.append(other, b"kept", {"kind"}, 0)
    last = await broker.append(unique, b"erased", {"kind"}, first)
    await broker.erase(unique, before=last)
    assert [[entry.payload for entry in await broker.read(room)] for room in (unique, other)] == [
        [b"erased"],
        [b"kept"],
    ]
    with pytest.raises(Fenced):
        await broker.append(unique, b"again", {"kind"}, 0)


async def test_every_listener_hears_every_message_in_order_until_it_leaves(ports, unique):
    # Together they are larger than a NATS message.
    topic, first, second, sent = leases_changed(unique), [], [], [f"{number:30000}" for number in range(100)]
    async with ports.broker.listen(topic, first.append):
        async with ports.broker.listen(topic, second.append):
            for message in sent:
                ports.broker.publish(topic, message)
            await eventually(lambda: len(second) == 100)
        ports.broker.publish(topic, "last")
        await eventually(lambda: len(first) == 101)
    assert (first, second) == ([*sent, "last"], sent)


async def test_a_request_is_answered_by_one_responder(ports, unique):
    asked = []

    async def shout(question):
        asked.append(question)
        return question.upper()

    async with ports.broker.serve(unique, shout), ports.broker.serve(unique, shout):
        assert [await ports.broker.request(unique, word) for word in (b"a", b"")] == [b"A", b""]
    assert asked == [b"a", b""]
    with pytest.raises(Unavailable):
        await ports.broker.request(unique, b"anyone?")


async def test_an_answer_may_be_as_long_as_the_longest_story(ports, unique):
    story = b"".join(b'{"start":%d,"scene":{"kind":"quiet"}}' % number for number in range(100_000))

    async def tell(_):
        return story

    async with ports.broker.serve(unique, tell):
        assert await ports.broker.request(unique, b"") == story


async def test_a_room_reads_back_as_it_was_written(ports, unique):
    assert await ports.broker.read(unique) == []
    position, written = 0, []
    for number in range(300):
        kinds = {"a", "b"} if number % 2 else set()
        position = await ports.broker.append(unique, b"%d" % number, kinds, position)
        written.append((position, unique, kinds, b"%d" % number))
    read = await ports.broker.read(unique)
    assert [(entry.position, entry.room, entry.kinds, entry.payload) for entry in read] == written


async def test_of_two_writers_one_is_fenced_out(ports, unique):
    position = 0
    for _ in range(3):
        racing = [ports.broker.append(unique, payload, set(), position) for payload in (b"x", b"y")]
        results = await asyncio.gather(*racing, return_exceptions=True)
        assert sorted(type(result).__name__ for result in results) == ["Fenced", "int"]
        position = next(result for result in results if not isinstance(result, Fenced))
    assert len(await ports.broker.read(unique)) == 3


async def test_another_rooms_commits_do_not_move_the_fence(ports, unique):
    position = await ports.broker.append(unique, b"1", set(), 0)
    await ports.broker.append(f"{unique}-other", b"1", set(), 0)
    assert await ports.broker.append(unique, b"2", set(), position) > position


async def test_a_follower_gets_its_partitions_wanted_commits_past_and_future(ports, unique):
    broker, wanted = ports.broker, {unique}
    elsewhere = next(room for n in range(99) if partition_of(room := f"{unique}{n}") != partition_of(unique))
    seen = position = await broker.append(unique, b"seen", wanted, 0)
    for _ in range(300):
        position = await broker.append(unique, b"unwanted", {"other"}, position)
    position = await broker.append(unique, b"past", wanted | {"other"}, position)
    async with aclosing(broker.follow(partition_of(unique), seen, wanted)) as entries:
        assert (await anext(entries)).payload == b"past"
        waiting = asyncio.ensure_future(anext(entries))
        await broker.append(elsewhere, b"elsewhere", wanted, 0)
        await broker.append(unique, b"future", wanted, position)
        assert (await waiting).payload == b"future"


async def test_both_ports_are_ready(ports):
    assert await ports.ready()


async def test_a_room_is_listed_and_can_be_read_from_a_position(ports, unique):
    first = await ports.broker.append(unique, b"1", set(), 0)
    second = await ports.broker.append(unique, b"2", set(), first)
    assert (await ports.broker.rooms(partition_of(unique))).count(unique) == 1
    assert [entry.payload for entry in await ports.broker.read(unique, since=second)] == [b"2"]
    assert await ports.broker.read(unique, since=second + 1) == []


async def test_a_cancel_is_never_dropped_whenever_it_comes(ports, unique):
    async def write_for_ever(room):
        position = 0
        while True:
            position = await ports.broker.append(room, b"{}", set(), position)
            await ports.store.get((room, "name"))
            await asyncio.sleep(0)

    for turns in range(150):
        writer = asyncio.create_task(write_for_ever(f"{unique}{turns}"))
        for _ in range(turns):
            await asyncio.sleep(0)
        writer.cancel()
        await asyncio.wait([writer], timeout=20)
        assert writer.cancelled()
