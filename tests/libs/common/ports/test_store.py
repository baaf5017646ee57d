import asyncio

from tests.waiting import eventually
from vampir_common.contracts.bus import PARTITIONS
from vampir_common.errors import Unavailable
from vampir_common.shell.partitions import Partitions


async def test_values_come_back_as_they_went_in(ports, unique):
    values = {'İğne\'si "❤️"': "a\n\x00b 🦇", "empty": "", "gone": "soon"}
    assert await ports.store.put({(unique, name): value for name, value in values.items()})
    assert await ports.store.get_all(unique) == values
    await ports.store.put({(unique, "gone"): None})
    assert [await ports.store.get((unique, name)) for name in ("empty", "gone")] == ["", None]


async def test_a_failed_condition_writes_nothing(ports, unique):
    a, b = (unique, "a"), (unique, "b")
    await ports.store.put({a: ""})
    assert not await ports.store.put({a: "2", b: "2"}, only_if={a: None})
    assert not await ports.store.put({a: "2", b: "2"}, only_if={a: "", b: ""})
    assert await ports.store.get_all(unique) == {"a": ""}
    assert await ports.store.put({b: "2"}, only_if={a: "", b: None})


async def test_of_two_hundred_claims_one_wins(ports, unique):
    key = (unique, "prize")
    won = await asyncio.gather(*(ports.store.put({key: str(n)}, only_if={key: None}) for n in range(200)))
    assert won.count(True) == 1
    assert await ports.store.get(key) == str(won.index(True))


async def test_a_lease_is_held_until_it_is_given_up(ports, unique):
    lease = ports.store.lease
    assert await lease(unique, ["1", "2"], "a", 60) == {"1": "a", "2": "a"}
    assert await lease(unique, ["2", "3"], "b", 60) == {"1": "a", "2": "a", "3": "b"}
    await lease(unique, ["1"], "a", 60)
    assert await lease(unique, ["2"], "b", 60) == {"1": "a", "2": "b"}
    await lease(unique, [], "a", 60)
    assert await lease(unique, [], "b", 60) == {}


async def test_a_lease_that_is_not_renewed_runs_out(ports, unique):
    async def taken():
        return await ports.store.lease(unique, ["1"], "b", 60) == {"1": "b"}

    assert await ports.store.lease(unique, ["1"], "a", 0.1) == {"1": "a"}
    await eventually(taken)


async def test_copies_share_the_partitions_and_take_over_from_one_that_stops(ports, unique):
    working = {"a": set(), "b": set()}

    def copy(name):
        async def work(partition):
            working[name].add(partition)
            try:
                await asyncio.Event().wait()
            finally:
                working[name].remove(partition)

        return asyncio.create_task(Partitions(ports, unique).work(work))

    first = copy("a")
    await eventually(lambda: len(working["a"]) == len(PARTITIONS))
    second = copy("b")
    await eventually(lambda: len(working["a"]) == len(working["b"]) == len(PARTITIONS) // 2)
    assert working["a"] | working["b"] == set(PARTITIONS)
    first.cancel()
    await eventually(lambda: len(working["b"]) == len(PARTITIONS))
    second.cancel()
    await asyncio.wait([first, second])


async def test_a_worker_that_fails_just_as_it_is_stopped_stays_stopped(ports, unique):
    working = set()

    async def fail_when_cancelled(partition):
        working.add(partition)
        try:
            await asyncio.Event().wait()
        finally:
            raise Unavailable("as a frozen process finds on waking")

    async def work(partition):
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(fail_when_cancelled(partition))

    copy = asyncio.create_task(Partitions(ports, unique).work(work))
    await eventually(lambda: len(working) == len(PARTITIONS))
    copy.cancel()
    await eventually(copy.done)
    assert await ports.store.lease(unique, [], "another", 1) == {}
