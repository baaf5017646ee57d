import pytest

from vampir_common.adapters.ranges import BATCH
from vampir_common.ports.indexes import INDEX, sortable

# UTF-16 would put the bat before U+FFFD, and a collation would put ç before z.
NAMES = ["", "10", "9", "Z", "a", "a\0", "a b", "az", "aç", "a\ufffd", "a🦇", "a\U0010ffff!", "b", "İ", "ı"]


async def every_page(store, index, **how):
    names = []
    while page := await store.page(index, limit=2, after=names[-1] if names else None, **how):
        assert len(page) <= 2
        names += page
    return names


async def test_an_index_is_paged_and_counted_in_the_order_of_its_bytes(ports, unique):
    store, index = ports.store, INDEX + unique
    await store.put({(index, name): f"of {name}" for name in sorted(NAMES, key=lambda name: name[::-1])})
    await store.put({(f"{index}2", "a"): "another index's"})
    assert await store.page(index, limit=2, prefix="a") == {"a": "of a", "a\0": "of a\0"}
    for prefix in ("", "a", "aç", "c"):
        expected = [name for name in NAMES if name.startswith(prefix)]
        assert await every_page(store, index, prefix=prefix) == expected
        assert await every_page(store, index, prefix=prefix, descending=True) == expected[::-1]
        assert await store.count(index, prefix=prefix) == len(expected)
    assert [await store.count(index, before=name) for name in NAMES] == list(range(len(NAMES)))
    assert [await store.count(index, prefix="a", before=name) for name in ("9", "ab", "c")] == [0, 3, 8]
    assert list(await store.page(index, limit=9, prefix="b", after="9")) == ["b"]
    assert await store.page(index, limit=9, prefix="a", after="b") == {}


async def test_a_record_and_its_entry_change_together_or_not_at_all(ports, unique):
    store, index, record = ports.store, INDEX + unique, (unique, "score")
    await store.put({record: "1", (index, "1"): ""})
    moved = {record: "2", (index, "1"): None, (index, "2"): ""}
    assert not await store.put(moved, only_if={record: "0"})
    assert await store.page(index, limit=9) == {"1": ""}
    assert await store.put(moved, only_if={record: "1"})
    assert (await store.page(index, limit=9), await store.count(index)) == ({"2": ""}, 1)
    assert await store.get_many([(index, "1"), record, (index, "2"), (index, "3")]) == [None, "2", "", None]
    assert await store.get_many([]) == []
    with pytest.raises(ValueError, match="keeps no order"):
        await store.page(unique, limit=9)


async def test_a_scan_reads_everything_in_batches(ports, unique):
    values = {"": "ş", **{str(number): "" for number in range(2 * BATCH)}}
    await ports.store.put({(f"{unique}[*", name): value for name, value in values.items()})
    await ports.store.put({(f"{unique}[*ş", "a"): "", (f"{unique}[b", "a"): ""})
    batches = [batch async for batch in ports.store.scan(f"{unique}[*")]
    assert len(batches) > 1
    assert {name: value for batch in batches for name, value in batch.items()} == values
    assert {name async for name in ports.store.namespaces(f"{unique}[*")} == {f"{unique}[*", f"{unique}[*ş"}


def test_numbers_sort_as_names():
    names = [sortable(number) for number in (-(2**63), -10, -9, 0, 9, 10, 16, 2**63 - 1)]
    assert names == sorted(set(names))
    with pytest.raises(ValueError, match="64 bits"):
        sortable(2**63)
